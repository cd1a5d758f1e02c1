#pragma once

#include <string>
#include <string_view>

#include "formula/expression.hpp"

namespace lsq {

struct NamedFunction {
  std::string_view name;
  Op op;
  int arguments = 1;
  /// A reserved name is never a parameter, so that `sin x` is refused and not fitted as a product.
  bool reserved = false;
};

/// The function of that name in any case, or null. arcsin is asin, and so on.
const NamedFunction* functionCalled(std::string_view name);

/// With its ASCII letters in lower case.
std::string lowered(std::string_view name);

}  // namespace lsq
