#pragma once

#include <initializer_list>

#include "formula/formula.hpp"
#include "formula/function_names.hpp"
#include "formula/tokens.hpp"

namespace lsq {

/// Recursive descent, with one function for each rule:
///
///   sum     = product {("+" | "-") product}
///   product = signed {("*" | "/") signed | power}       side by side is a product: 2x, a x
///   signed  = ("+" | "-") signed | power
///   power   = atom ["^" signed | superscript]
///   atom    = number | name | call | "(" sum ")" | "√" atom
///   call    = function "(" sum {"," sum} ")" | "if" "(" condition "," sum "," sum ")"
///             mean and sd are functions only in a formula without parameters
///   condition = sum relation sum {relation sum}
///
/// An Error has the mistake's position, from 1, as its `value`, and its length as its `limit`.
class Parser {
 public:
  /// The text and the inputs must outlive the parser.
  Parser(const std::string& text, const std::vector<std::string>& inputs, bool withParameters);

  Formula parse();

 private:
  void skipLeftSide();
  int sum();
  int product();
  int signedPower();
  int power();
  int atom();
  int bracketed();
  int named(const Token& name);
  int call(const NamedFunction& function);
  int summary(bool isDeviation);
  int condition();
  int parameter(const Token& name);
  [[nodiscard]] bool isCall(const Token& name, const NamedFunction& function) const;
  [[nodiscard]] bool isSummary(const Token& name) const;
  [[nodiscard]] bool isParameter(const Token& name) const;
  void refuseRunTogether(const Token& name) const;

  [[nodiscard]] const Token& next() const { return tokens_[at_]; }
  bool take(TokenKind kind);
  bool take(std::string_view symbol);
  /// Takes a comma or a closing bracket that has to come next.
  void require(std::string_view symbol);
  [[nodiscard]] bool factorFollows() const;
  [[nodiscard]] int inputCalled(std::string_view name) const;
  /// The text of the tokens from `first` up to `end`.
  [[nodiscard]] std::string_view textOf(std::size_t first, std::size_t end) const;
  /// `choices` are joined into the possible meanings, with a new line between two meanings.
  [[noreturn]] void fail(const char* code, const char* expected, const Token& at,
                         std::initializer_list<std::string_view> choices = {}) const;

  std::string_view text_;
  const std::vector<std::string>* inputs_;
  bool withParameters_;
  std::vector<Token> tokens_;
  std::string_view leftSide_;  ///< The name before an equals sign.
  std::size_t at_ = 0;
  int depth_ = 0;
  Formula formula_;
};

}  // namespace lsq
