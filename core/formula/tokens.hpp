#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace lsq {

enum class TokenKind : std::uint8_t {
  end,
  number,
  name,
  quoted,       ///< A name in double quotes.
  superscript,  ///< A raised whole number, as in x².
  symbol,       ///< + - * / ^ ( ) , = < <= > >= == != √ °
  unknown,
};

struct Token {
  TokenKind kind = TokenKind::end;
  std::size_t from = 0;  ///< In bytes.
  std::size_t to = 0;
  double value = 0;  ///< Of a number or a superscript.
  std::string text;  ///< A name without its quotes, or a symbol in its plain form.

  [[nodiscard]] bool is(std::string_view symbol) const {
    return kind == TokenKind::symbol && text == symbol;
  }
  [[nodiscard]] bool isName() const { return kind == TokenKind::name || kind == TokenKind::quoted; }
};

/// Splits UTF-8 text, reading typographic and full-width forms as their plain ones. The last token
/// is `end`. The names of the inputs settle two things: ωx is two names, and in a formula that
/// names no input, X is x.
std::vector<Token> tokenize(std::string_view text, const std::vector<std::string>& inputs);

/// The index of the first such symbol from `first` on that is outside any brackets opened
/// since. If the enclosing bracket closes or the text ends before one, it is the index of that.
std::size_t findOutsideBrackets(const std::vector<Token>& tokens, std::size_t first,
                                std::string_view symbol);

std::size_t countCharacters(std::string_view text);

/// The number of bytes in the first character.
std::size_t firstCharacterSize(std::string_view text);

}  // namespace lsq
