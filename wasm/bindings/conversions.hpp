#pragma once

// Teaches Embind to pass vectors, matrices, lists and enums as plain JavaScript values. They are
// copied at once, so nothing needs delete() and nothing points into memory that may move.
#include <emscripten/bind.h>

#include <string>
#include <vector>

#include "fit/derivation.hpp"
#include "names.hpp"

namespace lsq::js {

using emscripten::val;

/// These two decode each string literal only once.
val internedString(const char* text);
bool isString(const val& value, const char* text);

/// The length of a JavaScript array, one of its items, and a way to add one. Embind's own `[]` and
/// `set` would make a JavaScript value of each index.
int lengthOf(const val& array);
val itemOf(const val& array, int index);
void append(const val& array, const val& item);

/// `out` makes the JavaScript value. A type that also travels inwards has `in`.
template <class T>
struct Plain;

template <>
struct Plain<Vector> {
  static val out(const Vector& vector);
  static Vector in(const val& array);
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
  static std::vector<int> in(const val& array);
};

template <>
struct Plain<ExactNumber> {
  static val out(const ExactNumber& number);
};

template <class T>
struct Plain<std::vector<T>> {
  static val out(const std::vector<T>& items) {
    val array = val::array();
    for (const T& item : items) append(array, val(item));
    return array;
  }
  static std::vector<T> in(const val& array) {
    std::vector<T> items(lengthOf(array));
    for (std::size_t i = 0; i < items.size(); ++i) items[i] = itemOf(array, i).as<T>();
    return items;
  }
};

template <class Enum>
  requires(!names<Enum>.empty())
struct Plain<Enum> {
  static val out(Enum value) { return internedString(nameOf(value)); }
  /// The library refuses an unknown name, but a stored curve may still hold one.
  static Enum in(const val& name) {
    for (const auto& entry : names<Enum>) {
      if (isString(name, entry.name)) return entry.value;
    }
    return {};
  }
};

template <class T>
concept HasPlainForm = requires { sizeof(Plain<T>); };

}  // namespace lsq::js

template <lsq::js::HasPlainForm T>
struct emscripten::internal::BindingType<T, void> {
  using WireType = EM_VAL;
  static WireType toWireType(const T& value, rvp::default_tag /*unused*/) {
    return lsq::js::Plain<T>::out(value).release_ownership();
  }
  static T fromWireType(WireType handle) {
    return lsq::js::Plain<T>::in(val::take_ownership(handle));
  }
};
