#include "formula/parser.hpp"

#include <algorithm>
#include <optional>

#include "common/error.hpp"
#include "common/limits.hpp"

namespace lsq {
namespace {

/// Callers walk the tree by recursion, and a sum of thousands of terms would overflow their stack.
constexpr int mostChainedOperations = 512;

/// The number of operations on the longest path from a leaf to the root.
int heightOf(const Formula& formula) {
  std::vector<int> heights(formula.nodes.size(), 0);
  for (int k = 0; k <= formula.root; ++k) {
    const Node& node = formula.nodes[k];
    for (const int operand : {node.left, node.right, node.condition}) {
      if (operand >= 0) heights[k] = std::max(heights[k], heights[operand] + 1);
    }
  }
  return heights[formula.root];
}

bool isReserved(std::string_view name) {
  const NamedFunction* function = functionCalled(name);
  return function != nullptr && function->reserved;
}

std::optional<Op> relationOf(const Token& token) {
  if (token.is("<")) return Op::less;
  if (token.is("<=")) return Op::lessEqual;
  if (token.is(">")) return Op::greater;
  if (token.is(">=")) return Op::greaterEqual;
  if (token.is("==") || token.is("=")) return Op::equal;
  if (token.is("!=")) return Op::notEqual;
  return std::nullopt;
}

/// The size of the letter, with any digits after it, that a name starts with: a, b1.
std::size_t symbolSize(std::string_view name) {
  std::size_t size = firstCharacterSize(name);
  while (size < name.size() && name[size] >= '0' && name[size] <= '9') ++size;
  return size;
}

}  // namespace

Parser::Parser(const std::string& text, const std::vector<std::string>& inputs, bool withParameters)
    : text_(text), inputs_(&inputs), withParameters_(withParameters) {
  requireWithinLimit("formulaLength", countCharacters(text), limits::formulaLength);
  tokens_ = tokenize(text, inputs);
}

Formula Parser::parse() {
  skipLeftSide();
  formula_.root = sum();
  if (next().kind != TokenKind::end) fail("formulaSyntax", "operator", next());
  requireWithinLimit("formulaChain", heightOf(formula_), mostChainedOperations);
  return std::move(formula_);
}

/// `y =` or `f(x) =`. Anything else there, such as ln(y), would change what is fitted.
void Parser::skipLeftSide() {
  const Token& first = next();
  const bool plain = !isReserved(first.text) && lowered(first.text) != "log";
  const auto takeName = [&] { return take(TokenKind::name) || take(TokenKind::quoted); };
  bool inCondition = false;
  if (plain && takeName() && take("(")) {
    while (takeName() && take(",")) {
    }
    inCondition = !take(")") && lowered(first.text) == "if";
  }
  if (!inCondition && take("=")) {
    leftSide_ = first.text;
    return;
  }
  at_ = 0;
  const Token& equals = tokens_[findOutsideBrackets(tokens_, 0, "=")];
  if (equals.is("=")) fail("formulaSyntax", "leftSide", equals);
}

// NOLINTBEGIN(misc-no-recursion): signedPower() and atom() limit the depth
int Parser::sum() {
  int left = product();
  while (next().is("+") || next().is("-")) {
    const Op op = tokens_[at_++].is("+") ? Op::add : Op::subtract;
    left = formula_.apply(op, left, product());
  }
  return left;
}

int Parser::product() {
  const std::size_t first = at_;
  std::size_t slash = 0;  // Where the last factor was a divisor.
  int left = signedPower();
  while (true) {
    const std::size_t here = at_;
    if (take("*") || take("/")) {
      slash = tokens_[here].is("/") ? here : 0;
      left = formula_.apply(slash > 0 ? Op::divide : Op::multiply, left, signedPower());
      continue;
    }
    if (!factorFollows()) return left;
    left = formula_.apply(Op::multiply, left, power());
    if (slash == 0) continue;
    const std::string_view factor = textOf(here, at_);
    fail("formulaAmbiguous", "product", tokens_[here],
         {"(", textOf(first, here), ")*", factor, "\n", textOf(first, slash), "/(",
          textOf(slash + 1, here), "*", factor, ")"});
  }
}

int Parser::signedPower() {
  requireWithinLimit("formulaNesting", depth_++, limits::formulaNesting);
  const bool negative = take("-");
  const int operand = negative || take("+") ? signedPower() : power();
  --depth_;
  return negative ? formula_.apply(Op::negate, operand) : operand;
}

int Parser::power() {
  const std::size_t first = at_;
  const bool euler = next().kind == TokenKind::name && next().text == "e" && inputCalled("e") < 0 &&
                     tokens_[at_ + 1].is("^");
  if (euler) ++at_;
  int base = euler ? -1 : atom();
  if (take("°")) {
    const int halfTurns = formula_.apply(Op::multiply, base, formula_.add({.op = Op::pi}));
    base = formula_.apply(Op::divide, halfTurns, formula_.number(180));
  }
  if (take(TokenKind::superscript)) {
    const double exponent = tokens_[at_ - 1].value;
    const int size = formula_.number(std::abs(exponent));
    return formula_.apply(Op::power, base, exponent < 0 ? formula_.apply(Op::negate, size) : size);
  }
  if (!take("^")) return base;
  const std::size_t raised = at_;
  const int exponent = signedPower();
  const std::size_t after = at_;
  const bool touching = next().from == tokens_[after - 1].to && !next().is("(");
  const bool open = !tokens_[after - 1].is(")");
  const bool onlyNumbers = euler && !formula_.nodes[exponent].usesInput();
  if (factorFollows() && open && (touching || onlyNumbers)) {
    atom();
    const std::string_view factor = textOf(after, at_);
    fail("formulaAmbiguous", "product", tokens_[after],
         {textOf(first, raised), "(", textOf(raised, after), "*", factor, ")\n",
          textOf(first, after), "*", factor});
  }
  return euler ? formula_.apply(Op::exp, exponent) : formula_.apply(Op::power, base, exponent);
}

int Parser::atom() {
  const Token& token = next();
  if (take(TokenKind::number)) return formula_.number(token.value);
  if (take(TokenKind::name) || take(TokenKind::quoted)) return named(token);
  if (token.is("(")) return bracketed();
  if (!take("√")) fail("formulaSyntax", "value", token);
  if (next().is("√")) fail("formulaSyntax", "opening", next());
  return formula_.apply(Op::sqrt, atom());
}

int Parser::bracketed() {
  if (!take("(")) fail("formulaSyntax", "opening", next());
  const int inside = sum();
  require(")");
  return inside;
}

/// Whether the name calls `mean` or `sd`. With one argument, a column of that name is a factor.
bool Parser::isSummary(const Token& name) const {
  if (withParameters_ || name.kind != TokenKind::name || !next().is("(")) return false;
  if (lowered(name.text) != "mean" && lowered(name.text) != "sd") return false;
  const bool hasComma = tokens_[findOutsideBrackets(tokens_, at_ + 1, ",")].is(",");
  return hasComma || inputCalled(name.text) < 0;
}

int Parser::named(const Token& name) {
  const std::string& text = name.text;
  const NamedFunction* function = name.kind == TokenKind::name ? functionCalled(text) : nullptr;
  if (function != nullptr && isCall(name, *function)) {
    if (text[0] == 'A' && isReserved(text.substr(1)) && text[1] >= 'a')
      fail("formulaAmbiguous", "function", name, {"A*", text.substr(1), "\n", lowered(text)});
    return call(*function);
  }
  if (isSummary(name)) return summary(lowered(text) == "sd");
  const int input = inputCalled(text);
  if (input >= 0) return formula_.add({.op = Op::input, .value = static_cast<double>(input)});
  if (name.kind == TokenKind::quoted) fail("formulaName", "name", name);
  if (lowered(text) == "log") fail("formulaAmbiguous", "function", name, {"ln\nlog10"});
  if (lowered(text) == "pi") return formula_.add({.op = Op::pi});
  if (text == "e" && !withParameters_) return formula_.apply(Op::exp, formula_.number(1));
  refuseRunTogether(name);
  const bool touchesBracket = next().is("(") && next().from == name.to;
  if (touchesBracket && symbolSize(text) < text.size() && !isParameter(name))
    fail("formulaFunction", "function", name);
  const bool looksCalled = touchesBracket || (function != nullptr && next().is("("));
  if (looksCalled && !std::ranges::contains(formula_.products, text))
    formula_.products.push_back(text);
  return parameter(name);
}

int Parser::call(const NamedFunction& function) {
  if (function.arguments == 1) return formula_.apply(function.op, bracketed());
  take("(");
  const int first = function.op == Op::conditional ? condition() : sum();
  require(",");
  const int second = sum();
  if (function.op == Op::conditional) require(",");
  int result = function.op == Op::conditional ? formula_.conditional(first, second, sum())
                                              : formula_.apply(function.op, first, second);
  const bool takesMore = function.op == Op::min || function.op == Op::max;
  while (takesMore && take(",")) result = formula_.apply(function.op, result, sum());
  require(")");
  return result;
}

/// The mean or the sample standard deviation of those arguments that have a value, written out as
/// arithmetic on if(u == u, u, 0).
int Parser::summary(bool isDeviation) {
  // Writing out repeats each argument, so deep nesting would make the tree grow exponentially.
  constexpr int depthUsed = limits::formulaNesting / 3;
  std::vector<int> values;
  take("(");
  depth_ += depthUsed;
  while (values.empty() || take(",")) values.push_back(sum());
  depth_ -= depthUsed;
  require(")");
  const int zero = formula_.number(0);
  const int one = formula_.number(1);
  const auto total = [&](auto termOf) {
    int result = -1;
    for (const int u : values) {
      const int term = formula_.conditional(formula_.apply(Op::equal, u, u), termOf(u), zero);
      result = result < 0 ? term : formula_.apply(Op::add, result, term);
    }
    return result;
  };
  const int count = total([&](int) { return one; });
  const int mean = formula_.apply(Op::divide, total([](int u) { return u; }), count);
  if (!isDeviation) return mean;
  const int squares = total([&](int u) {
    return formula_.apply(Op::power, formula_.apply(Op::subtract, u, mean), formula_.number(2));
  });
  const int freedom = formula_.apply(Op::max, formula_.apply(Op::subtract, count, one), zero);
  return formula_.apply(Op::sqrt, formula_.apply(Op::divide, squares, freedom));
}

int Parser::condition() {
  int left = sum();
  int whole = -1;
  while (const std::optional<Op> relation = relationOf(next())) {
    ++at_;
    const int right = sum();
    const int comparison = formula_.apply(*relation, left, right);
    whole = whole < 0 ? comparison : formula_.apply(Op::both, whole, comparison);
    left = right;
  }
  if (whole < 0) fail("formulaSyntax", "comparison", next());
  return whole;
}
// NOLINTEND(misc-no-recursion)

/// A name such as gamma or max is as likely to be a parameter, and a parameter before a bracket is
/// a factor. So it is a call only where that reading is ruled out or is plainly meant.
bool Parser::isCall(const Token& name, const NamedFunction& function) const {
  const bool isInput = inputCalled(name.text) >= 0;
  if (!next().is("(")) return function.reserved && !isInput;
  if (function.reserved) return true;
  if (function.arguments > 1 && tokens_[findOutsideBrackets(tokens_, at_ + 1, ",")].is(","))
    return true;
  return !isInput && !isParameter(name) && (next().from == name.to || !withParameters_);
}

bool Parser::isParameter(const Token& name) const {
  return std::ranges::contains(formula_.parameters, name.text);
}

int Parser::parameter(const Token& name) {
  if (!withParameters_) fail("formulaName", "name", name);
  if (name.text == "y" || (name.text == "Y" && leftSide_ == "Y"))
    fail("formulaResponse", "name", name);
  std::vector<std::string>& known = formula_.parameters;
  const auto index = std::ranges::find(known, name.text) - known.begin();
  if (index == std::ssize(known)) known.push_back(name.text);
  requireWithinLimit("parameters", known.size(), limits::parameters);
  return formula_.add({.op = Op::parameter, .value = static_cast<double>(index)});
}

/// ax, Aexp(…), Ae^x and lnx read as one new name, which is seldom what was meant.
void Parser::refuseRunTogether(const Token& name) const {
  const std::string_view text = name.text;
  const std::string_view symbol = text.substr(0, symbolSize(text));
  const std::string_view rest = text.substr(symbol.size());
  if (rest.empty()) return;
  if ((isReserved(rest) && next().is("(")) || (rest == "e" && next().is("^")))
    fail("formulaAmbiguous", "product", name, {symbol, "*", rest});
  if (inputCalled(rest) >= 0 && !withParameters_) fail("formulaName", "name", name);
  if (inputCalled(rest) >= 0)
    fail("formulaAmbiguous", "product", name, {symbol, "*", rest, "\n", symbol, "_", rest});
  for (std::size_t size = 2; size < text.size(); ++size) {
    const std::string_view head = text.substr(0, size);
    const std::string_view tail = text.substr(size);
    if (inputCalled(tail) < 0) continue;
    if (head == "pi") fail("formulaAmbiguous", "product", name, {"pi*", tail});
    if (isReserved(head) || head == "log")
      fail("formulaAmbiguous", "function", name, {head == "log" ? "ln" : head, "(", tail, ")"});
  }
}

bool Parser::take(TokenKind kind) {
  if (next().kind != kind) return false;
  ++at_;
  return true;
}

bool Parser::take(std::string_view symbol) { return next().is(symbol) && take(TokenKind::symbol); }

void Parser::require(std::string_view symbol) {
  if (take(symbol)) return;
  const bool endsEarly = next().kind == TokenKind::end || next().is(")");
  if (!endsEarly) fail("formulaSyntax", "operator", next());
  fail("formulaSyntax", symbol == "," ? "comma" : "closing", next());
}

bool Parser::factorFollows() const { return next().isName() || next().is("√") || next().is("("); }

int Parser::inputCalled(std::string_view name) const {
  const auto found = std::ranges::find(*inputs_, name);
  return found == inputs_->end() ? -1 : static_cast<int>(found - inputs_->begin());
}

std::string_view Parser::textOf(std::size_t first, std::size_t end) const {
  return text_.substr(tokens_[first].from, tokens_[end - 1].to - tokens_[first].from);
}

void Parser::fail(const char* code, const char* expected, const Token& at,
                  std::initializer_list<std::string_view> choices) const {
  Error error(code, expected, countCharacters(text_.substr(0, at.from)) + 1,
              countCharacters(text_.substr(at.from, at.to - at.from)));
  error.formula = text_;
  for (const std::string_view piece : choices) error.choices += piece;
  throw Error(error);
}

}  // namespace lsq
