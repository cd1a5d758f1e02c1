#pragma once

// Teaches Embind to pass vectors, matrices, lists and enums as plain JavaScript values. They are
// copied at once, so nothing needs delete() and nothing points into memory that may move.
#include <emscripten/bind.h>

#include <string>
#include <string_view>
#include <vector>

#include "lsq/derivation.hpp"
#include "lsq/descent.hpp"
#include "lsq/inference.hpp"

namespace lsq::js {

using emscripten::val;

val numbers(const double* values, Index count);
Vector toVector(const val& array);

template <class T>
struct Plain;

template <>
struct Plain<Vector> {
  static val out(const Vector& vector) { return numbers(vector.data(), vector.size()); }
  static Vector in(const val& array) { return toVector(array); }
};

/// An array of columns.
template <>
struct Plain<Matrix> {
  static val out(const Matrix& matrix);
  static Matrix in(const val& columns);
};

template <>
struct Plain<std::vector<int>> {
  static val out(const std::vector<int>& values);
  static std::vector<int> in(const val& /*unused*/) { return {}; }
};

template <>
struct Plain<Quantity> {
  static val out(const Quantity& quantity);
  static Quantity in(const val& /*unused*/) { return {}; }
};

template <class T>
struct Plain<std::vector<T>> {
  static val out(const std::vector<T>& items) {
    val array = val::array();
    for (std::size_t i = 0; i < items.size(); ++i) array.set(i, items[i]);
    return array;
  }
  static std::vector<T> in(const val& array) {
    if constexpr (std::is_same_v<T, Axis> || std::is_same_v<T, Model>) {
      std::vector<T> items(array["length"].as<unsigned>());
      for (std::size_t i = 0; i < items.size(); ++i) items[i] = array[i].template as<T>();
      return items;
    } else {
      return {};  // Only axes and models ever travel inwards.
    }
  }
};

/// An enum's TypeScript type: the quoted names of its values, in order.
template <class Enum>
inline constexpr const char* spellings = nullptr;
template <>
inline constexpr const char* spellings<Penalty> = "'none' | 'ridge' | 'lasso' | 'elasticNet'";
template <>
inline constexpr const char* spellings<Coordinates> =
    "'raw' | 'standardized' | 'orthogonal' | 'auto'";
template <>
inline constexpr const char* spellings<Stop> = "'converged' | 'epochs' | 'diverged'";
template <>
inline constexpr const char* spellings<Diagnosis> =
    "'converged' | 'onItsWay' | 'zigzagging' | 'crawling' | 'diverging' | 'hovering'";
template <>
inline constexpr const char* spellings<Obstacle> =
    "'none' | 'penalized' | 'notUnique' | 'noDegreesOfFreedom'";

val nameAt(const char* names, int index);
int indexOfName(const char* names, const val& name);

template <class Enum>
  requires(spellings<Enum> != nullptr)
struct Plain<Enum> {
  static val out(Enum value) { return nameAt(spellings<Enum>, static_cast<int>(value)); }
  static Enum in(const val& name) { return static_cast<Enum>(indexOfName(spellings<Enum>, name)); }
};

template <class T>
concept HasPlainForm = requires { sizeof(Plain<T>); };

template <class T>
struct PlainBinding {
  using WireType = emscripten::EM_VAL;
  static WireType toWireType(const T& value, emscripten::internal::rvp::default_tag /*unused*/) {
    return Plain<T>::out(value).release_ownership();
  }
  static T fromWireType(WireType handle) { return Plain<T>::in(val::take_ownership(handle)); }
};

}  // namespace lsq::js

template <lsq::js::HasPlainForm T>
struct emscripten::internal::BindingType<T, void> : lsq::js::PlainBinding<T> {};
