#pragma once

#include "data/rows.hpp"

namespace lsq {

/// Rows whose wildest y are pulled in to a limit.
///
/// Beyond delta a row pulls with a fixed force, so moving it further out leaves a robust fit as it
/// is. In doubles it does not: beside an overload code of 9.9e37, every other y is lost in
/// rounding. So the fit is made on these rows, and is exact if the moved ones are still outliers of
/// it.
class Winsorized {
 public:
  /// `rows` must outlive this.
  explicit Winsorized(const Rows& rows);

  [[nodiscard]] bool movedAny() const { return moved_.size() > 0; }
  [[nodiscard]] const Rows& rows() const { return movedAny() ? moved_ : *original_; }

  /// Whether a fit with these residuals, of `rows()`, is also that of the original rows. If it is
  /// not, the limit is widened for another try.
  bool confirm(const Vector& residuals, double delta);

 private:
  void pullIn(double limit);

  const Rows* original_;
  Rows moved_;
  double middle_ = 0;
  double limit_ = 0;
};

}  // namespace lsq
