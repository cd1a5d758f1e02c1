#include "formula/tokens.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <utility>

#include "numerics/double_double.hpp"

namespace lsq {
namespace {

bool isContinuationByte(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U; }
bool isDigit(char32_t c) { return c >= '0' && c <= '9'; }

bool isLetter(char32_t c) {
  const bool ascii = ((c | 0x20U) >= 'a' && (c | 0x20U) <= 'z') || c == '_';
  const bool symbol = c >= 0x2000 && c < 0x3040 && c != U'ℓ' && c != U'\u2126';
  return ascii || c == U'µ' || (c >= 0xC0 && !symbol && c != U'π');
}

char32_t plainForm(char32_t c) {
  if (c >= ' ' && c <= 'z' && c != '[' && c != ']') return c;
  if (c > 0xFF00 && c < 0xFF5F) c -= 0xFEE0;
  if (c < ' ' || (c >= 0x2000 && c <= 0x200B)) return ' ';
  constexpr std::u32string_view typed = U"−–—×·⋅∙∗÷∕[]{}“”。\u00A0\u202F\u3000";
  constexpr std::string_view plain = "---*****//()()\"\".   ";
  const std::size_t found = typed.find(c);
  return found < typed.size() ? plain[found] : c;
}

/// The value of a superscript digit, or -1 for any other character.
int superscriptDigit(char32_t c) {
  constexpr std::u32string_view digits = U"⁰¹²³⁴⁵⁶⁷⁸⁹";
  const std::size_t found = digits.find(c);
  return found < digits.size() ? static_cast<int>(found) : -1;
}

class Scanner {
 public:
  explicit Scanner(std::string_view text) : text_(text) {}

  Token next() {
    while (take(' ')) {
    }
    Token token{.from = at_};
    token.kind = at_ < text_.size() ? read(token) : TokenKind::end;
    token.to = at_;
    return token;
  }

  /// Makes a name such as Km into Km[low], if that follows and is one of `inputs`. Otherwise a
  /// square bracket is an ordinary one.
  void takeSubscript(Token& token, const std::vector<std::string>& inputs) {
    if (token.kind != TokenKind::name || !text_.substr(at_).starts_with('[')) return;
    const std::string name = token.text;
    const std::string_view rest = text_.substr(at_);
    for (const std::string_view input : inputs) {
      if (input.size() <= token.text.size() || !input.ends_with(']') || !input.starts_with(name) ||
          !rest.starts_with(input.substr(name.size())))
        continue;
      token.text = input;
    }
    token.to = at_ += token.text.size() - name.size();
  }

 private:
  /// The next character in its plain form, or 0 at the end.
  [[nodiscard]] char32_t peek() const {
    if (at_ == text_.size()) return 0;
    const std::size_t size = firstCharacterSize(text_.substr(at_));
    char32_t c = static_cast<unsigned char>(text_[at_]);
    if (size > 1) c &= 0x7FU >> size;
    for (std::size_t i = 1; i < size; ++i)
      c = (c << 6U) | (static_cast<unsigned char>(text_[at_ + i]) & 0x3FU);
    return plainForm(c);
  }

  std::string_view advance() {
    const std::string_view character = text_.substr(at_, firstCharacterSize(text_.substr(at_)));
    at_ += character.size();
    return character;
  }

  bool take(char32_t wanted) { return peek() == wanted && !advance().empty(); }

  TokenKind read(Token& token) {
    const char32_t c = peek();
    if (isDigit(c) || c == '.') return readNumber(token);
    if (isLetter(c)) return readName(token);
    if (c == U'⁻' || superscriptDigit(c) >= 0) return readSuperscript(token);
    advance();
    if (c == '"') {
      while (at_ < text_.size()) {
        // As in CSV, two quotes stand for one.
        if (take('"') && peek() != '"') return TokenKind::quoted;
        token.text += advance();
      }
      return TokenKind::unknown;
    }
    if (c == U'π') {
      token.text = "pi";
      return TokenKind::name;
    }
    token.text = symbolFrom(c);
    return token.text.empty() ? TokenKind::unknown : TokenKind::symbol;
  }

  /// The plain form of the symbol that starts with `c`, which has been read. Empty if none does.
  std::string symbolFrom(char32_t c) {
    using Spelling = std::pair<std::u32string_view, const char*>;
    static constexpr auto spellings = std::to_array<Spelling>({{U"**", "^"},
                                                               {U"<=", "<="},
                                                               {U">=", ">="},
                                                               {U"==", "=="},
                                                               {U"!=", "!="},
                                                               {U"<>", "!="},
                                                               {U"≤", "<="},
                                                               {U"≥", ">="},
                                                               {U"≠", "!="},
                                                               {U"√", "√"},
                                                               {U"°", "°"}});
    for (const auto& [typed, plain] : spellings) {
      if (c == typed[0] && (typed.size() == 1 || take(typed[1]))) return plain;
    }
    const bool isPlain = std::u32string_view(U"+-*/^()=,<>").contains(c);
    return isPlain ? std::string{static_cast<char>(c)} : "";
  }

  /// Appends the digits that follow to `value`, and returns how many there were.
  int readDigits(DoubleDouble& value) {
    int count = 0;
    for (; isDigit(peek()); advance(), ++count) value = value * 10 + (peek() - '0');
    return count;
  }

  /// Works in double-double, so that the number is rounded once. Unlike strtod, this reads
  /// full-width digits and ignores the locale.
  TokenKind readNumber(Token& token) {
    DoubleDouble value;
    const int whole = readDigits(value);
    const int decimals = take('.') ? readDigits(value) : 0;
    if (whole + decimals == 0) return TokenKind::unknown;
    const std::size_t beforeExponent = at_;
    double exponent = 0;
    if (take('e') || take('E')) {
      const bool negative = !take('+') && take('-');
      DoubleDouble digits;
      if (readDigits(digits) == 0) at_ = beforeExponent;
      exponent = std::min(1000.0, digits.hi) * (negative ? -1 : 1);
    }
    for (int k = 0; k < std::abs(exponent - decimals); ++k)
      value = exponent > decimals ? value * 10 : value / 10;
    token.value = value.hi;
    return std::isfinite(token.value) ? TokenKind::number : TokenKind::unknown;
  }

  TokenKind readName(Token& token) {
    for (char32_t c = peek();; c = peek()) {
      if (c >= U'₀' && c <= U'₉') c = c - U'₀' + '0';
      if (!isLetter(c) && !isDigit(c)) return TokenKind::name;
      const std::string_view character = advance();
      if (c < 0x80) token.text += static_cast<char>(c);
      if (c >= 0x80) token.text += character;
    }
  }

  TokenKind readSuperscript(Token& token) {
    const bool negative = take(U'⁻');
    if (superscriptDigit(peek()) < 0) return TokenKind::unknown;
    for (; superscriptDigit(peek()) >= 0; advance())
      token.value = 10 * token.value + superscriptDigit(peek()) * (negative ? -1 : 1);
    return std::isfinite(token.value) ? TokenKind::superscript : TokenKind::unknown;
  }

  std::string_view text_;
  std::size_t at_ = 0;
};

/// Nobody means ωx as one name, so it becomes two tokens. δx and σx may well be one.
void appendSeparated(Token token, const std::vector<std::string>& inputs,
                     std::vector<Token>& tokens) {
  const std::string letter = token.text.substr(0, std::string_view("ω").size());
  const bool greek = letter >= "α" && letter <= "ω" && letter != "δ" && letter != "σ";
  if (token.kind == TokenKind::name && greek && !std::ranges::contains(inputs, token.text) &&
      std::ranges::contains(inputs, token.text.substr(letter.size()))) {
    const std::size_t split = token.from + letter.size();
    tokens.push_back({.kind = TokenKind::name, .from = token.from, .to = split, .text = letter});
    token.from = split;
    token.text.erase(0, letter.size());
  }
  tokens.push_back(std::move(token));
}

/// Spreadsheets and other fitting programs write X. Beside an input it remains a parameter.
void readCapitalX(std::vector<Token>& tokens, const std::vector<std::string>& inputs) {
  if (!std::ranges::contains(inputs, "x")) return;
  const std::size_t equals = findOutsideBrackets(tokens, 0, "=");
  const std::span rightSide = std::span(tokens).subspan(tokens[equals].is("=") ? equals : 0);
  const auto isInput = [&](const Token& token) {
    return token.isName() && std::ranges::contains(inputs, token.text);
  };
  if (std::ranges::any_of(rightSide, isInput)) return;
  for (Token& token : rightSide) {
    if (token.kind == TokenKind::name && token.text == "X") token.text = "x";
  }
}

}  // namespace

std::size_t countCharacters(std::string_view text) {
  return text.size() - std::ranges::count_if(text, isContinuationByte);
}

std::size_t firstCharacterSize(std::string_view text) {
  std::size_t size = text.empty() ? 0 : 1;
  while (size < text.size() && size < 4 && isContinuationByte(text[size])) ++size;
  return size;
}

std::vector<Token> tokenize(std::string_view text, const std::vector<std::string>& inputs) {
  Scanner scanner(text);
  std::vector<Token> tokens;
  while (tokens.empty() || tokens.back().kind != TokenKind::end) {
    Token token = scanner.next();
    scanner.takeSubscript(token, inputs);
    appendSeparated(std::move(token), inputs, tokens);
  }
  readCapitalX(tokens, inputs);
  return tokens;
}

std::size_t findOutsideBrackets(const std::vector<Token>& tokens, std::size_t first,
                                std::string_view symbol) {
  int depth = 0;
  for (std::size_t k = first;; ++k) {
    const Token& token = tokens[k];
    if (token.kind == TokenKind::end || (depth == 0 && (token.is(symbol) || token.is(")"))))
      return k;
    if (token.is("(")) ++depth;
    if (token.is(")")) --depth;
  }
}

}  // namespace lsq
