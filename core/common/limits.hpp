#pragma once

/// What the engine refuses to exceed.
namespace lsq::limits {

inline constexpr int rows = 2'000'000;
inline constexpr int cells = 40'000'000;
inline constexpr int degree = 20;
inline constexpr int terms = 500;
inline constexpr int robustTerms = 100;
inline constexpr int formulaLength = 4'000;
inline constexpr int formulaNesting = 30;
inline constexpr int parameters = 100;
inline constexpr int series = 2'000;
inline constexpr int epochs = 1'000'000;
inline constexpr int frames = 10'000;
inline constexpr int resamples = 10'000;
inline constexpr int resampledRows = 5'000'000;  ///< (rows + places) x samples
inline constexpr int gridCells = 4'000'000;
inline constexpr int mapCells = 200'000'000;
inline constexpr double momentum = 0.9999;

}  // namespace lsq::limits
