#pragma once

#include <exception>
#include <string>

namespace lsq {

/// A refusal. It holds facts, not a sentence, so that callers can word it in any language.
struct Error : std::exception {
  Error(const char* kind, const char* subject, double found = 0, double bound = 0)
      : code(kind), field(subject), value(found), limit(bound) {}

  [[nodiscard]] const char* what() const noexcept override { return code; }

  const char* code;
  const char* field;
  double value;
  double limit;
  int row = -1;         ///< From 0, where a cell is at fault.
  int input = -1;       ///< Which input, where `field` is "x".
  std::string formula;  ///< The formula's text, if a place in it is at fault.
  std::string choices;  ///< What that place might have meant, one meaning to a line.
};

/// Throws an Error that has a `row`.
[[noreturn]] void refuseRow(int row, const char* code, const char* field, double value = 0);

/// Throws "cannotCombine", with `first` as its `choices` and `second` as its `field`.
[[noreturn]] void refuseTogether(const char* first, const char* second);

/// Throws "below" or "above" unless low <= value <= high.
void requireRange(const char* field, double value, double low, double high);

/// Throws "limit" if the work asked for is larger than the engine accepts.
void requireWithinLimit(const char* field, double size, double limit);

}  // namespace lsq
