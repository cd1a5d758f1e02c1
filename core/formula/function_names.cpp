#include "formula/function_names.hpp"

#include <algorithm>
#include <array>

namespace lsq {
namespace {

constexpr auto functions = std::to_array<NamedFunction>({
    {.name = "exp", .op = Op::exp, .reserved = true},
    {.name = "ln", .op = Op::ln, .reserved = true},
    {.name = "log10", .op = Op::log10, .reserved = true},
    {.name = "sqrt", .op = Op::sqrt, .reserved = true},
    {.name = "abs", .op = Op::abs, .reserved = true},
    {.name = "sin", .op = Op::sin, .reserved = true},
    {.name = "cos", .op = Op::cos, .reserved = true},
    {.name = "tan", .op = Op::tan, .reserved = true},
    {.name = "asin", .op = Op::asin, .reserved = true},
    {.name = "acos", .op = Op::acos, .reserved = true},
    {.name = "atan", .op = Op::atan, .reserved = true},
    {.name = "sinh", .op = Op::sinh, .reserved = true},
    {.name = "cosh", .op = Op::cosh, .reserved = true},
    {.name = "tanh", .op = Op::tanh, .reserved = true},
    {.name = "log2", .op = Op::log2},
    {.name = "coth", .op = Op::coth},
    {.name = "sech", .op = Op::sech},
    {.name = "erf", .op = Op::erf},
    {.name = "erfc", .op = Op::erfc},
    {.name = "gamma", .op = Op::gamma},
    {.name = "sinc", .op = Op::sinc},
    {.name = "sign", .op = Op::sign},
    {.name = "step", .op = Op::step},
    {.name = "min", .op = Op::min, .arguments = 2},
    {.name = "max", .op = Op::max, .arguments = 2},
    {.name = "pow", .op = Op::power, .arguments = 2},
    {.name = "if", .op = Op::conditional, .arguments = 3},
});

}  // namespace

std::string lowered(std::string_view name) {
  std::string text(name);
  for (char& c : text) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  return text;
}

const NamedFunction* functionCalled(std::string_view name) {
  std::string text = lowered(name);
  if (text.starts_with("arc")) text.erase(1, 2);
  for (const NamedFunction& function : functions) {
    if (function.name == text) return &function;
  }
  return nullptr;
}

}  // namespace lsq
