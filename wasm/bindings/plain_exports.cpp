// The functions that need no records of their own, which are quick to compile apart from those.
#include "boundary.hpp"
#include "model/basis_functions.hpp"
#include "selection/folds.hpp"

namespace lsq::js {

EMSCRIPTEN_BINDINGS(plain) {
  emscripten::function("foldsOf", &Guarded<foldsOf>::call);
  emscripten::function("spanOf", &Guarded<spanOf>::call);
  emscripten::function("splineValues", &Guarded<splineValues>::call);
  emscripten::function("bumpValues", &Guarded<bumpValues>::call);
}

}  // namespace lsq::js
