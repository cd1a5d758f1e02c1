#include "boundary.hpp"
#include "lsq/derivation.hpp"

namespace lsq::js {

EMSCRIPTEN_BINDINGS(working) {
  using namespace emscripten;
  register_type<Quantity>("{ value: number, numerator: number, denominator: number }");
  register_type<Quantities>("WorkedRow['y'][]");
  register_type<std::vector<Quantities>>("WorkedRow['y'][][]");
  register_type<std::vector<WorkedRow>>("WorkedRow[]");
  value_object<WorkedRow>("WorkedRow")
      .field("row", &WorkedRow::row)
      .field("terms", &WorkedRow::terms)
      .field("y", &WorkedRow::y)
      .field("weight", &WorkedRow::weight)
      .field("xSquared", &WorkedRow::xSquared)
      .field("xy", &WorkedRow::xy);
  value_object<Derivation>("Derivation")
      .field("rows", &Derivation::rows)
      .field("terms", &Derivation::terms)
      .field("firstRows", &Derivation::firstRows)
      .field("gram", &Derivation::gram)
      .field("moments", &Derivation::moments)
      .field("sumYY", &Derivation::sumYY)
      .field("weight", &Derivation::weight)
      .field("ridge", &Derivation::ridge)
      .field("l1", &Derivation::l1)
      .field("left", &Derivation::left)
      .field("right", &Derivation::right)
      .field("solution", &Derivation::solution)
      .field("pulls", &Derivation::pulls)
      .field("rss", &Derivation::rss)
      .field("unique", &Derivation::unique)
      .field("digits", &Derivation::digits)
      .field("meanX", &Derivation::meanX)
      .field("meanY", &Derivation::meanY)
      .field("centredXX", &Derivation::centredXX)
      .field("centredXY", &Derivation::centredXY);

  function(
      "derive", +[](const Source& data, const Model& model) {
        return guarded([&] { return derive(SourceData(data), model); });
      });
}

}  // namespace lsq::js
