#include "distance/sphere.hpp"

#include <array>
#include <numbers>

#include "farlink/error.hpp"

namespace farlink {
namespace {

constexpr double kEarthRadius = 6371.0088;  // the mean radius of WGS 84, in kilometres

struct Direction {
  double cosine;
  double sine;
};

// Whole quarter turns come off exactly, so a pole is one point, and so are 180° and -180°.
Direction direction_of(double degrees) {
  const double quarters = std::rint(degrees / 90);
  const double rest = (degrees - 90 * quarters) * (std::numbers::pi / 180);
  Direction direction{std::cos(rest), std::sin(rest)};
  for (int turn = static_cast<int>(quarters) & 3; turn > 0; --turn) {
    direction = {-direction.sine, direction.cosine};
  }
  return direction;
}

// Taylor's series of asin(s) / s, in powers of s². It is good to the last bit up to s = 1/2.
constexpr auto kArcsineTerms = [] {
  std::array<double, 24> terms{};
  double product = 1;
  for (std::size_t k = 0; k < terms.size(); ++k) {
    const double odd = 2.0 * static_cast<double>(k) + 1;
    terms[k] = product / odd;
    product *= odd / (odd + 1);
  }
  return terms;
}();

// Every term is positive, so rounding cannot make the sum fall.
Doubles arcsine_of_root(Doubles square) {
  const Doubles fourth = square * square;
  Doubles even{};
  Doubles odd{};
#pragma GCC unroll 12
  for (std::size_t k = kArcsineTerms.size(); k > 0; k -= 2) {
    even = even * fourth + kArcsineTerms[k - 2];
    odd = odd * fourth + kArcsineTerms[k - 1];
  }
  return root(square) * (even + odd * square);
}

void check_degrees(const Observations& places) {
  std::vector<int> unplaced;
  for (int i = 0; i < places.n; ++i) {
    const double latitude = places.row(i)[places.latitude];
    const double longitude = places.row(i)[places.longitude];
    if (std::fabs(latitude) > 90) {
      throw Error{"bad-cell",
                  "{rows} has {value} in {column}, and a latitude runs from -90 to 90 degrees. "
                  "Correct it, head the columns “latitude” and “longitude”, or choose another "
                  "metric.",
                  {i},
                  places.latitude,
                  latitude};
    }
    if (longitude < -180 || longitude > 360) {
      throw Error{"bad-cell",
                  "{rows} has {value} in {column}, and a longitude runs from -180 to 360 degrees. "
                  "Correct it, or choose another metric.",
                  {i},
                  places.longitude,
                  longitude};
    }
    if (std::isnan(latitude + longitude)) unplaced.push_back(i);
  }
  if (unplaced.empty()) return;
  throw Error{"undefined-distance",
              "The latitude or longitude of {rows} is missing. Fill it in, or leave such rows out.",
              unplaced};
}

}  // namespace

Observations on_unit_sphere(const Observations& places) {
  if (greater(places.latitude, places.longitude) >= places.d) {
    throw Error{"bad-option", "Great-circle distances need a latitude and a longitude."};
  }
  check_degrees(places);
  Observations points{places.n, 3, std::vector<double>(3 * static_cast<std::size_t>(places.n))};
  for (int i = 0; i < places.n; ++i) {
    const Direction north = direction_of(places.row(i)[places.latitude]);
    const Direction east = direction_of(places.row(i)[places.longitude]);
    double* point = points.row(i);
    // Adding 0 turns -0 into 0, so that equal places are equal rows.
    point[0] = north.cosine * east.cosine + 0.0;
    point[1] = north.cosine * east.sine + 0.0;
    point[2] = north.sine + 0.0;
  }
  return points;
}

Doubles kilometres(Doubles squared_chord) {
  constexpr double kSeam = std::numbers::pi / 6;
  const Doubles square = squared_chord * 0.25;  // of the sine of half the arc
  const auto far = square > 0.25;
  Doubles half_arc;
  if (any(far)) {
    // asin(s) is π/2 - 2 asin(√((1 - s) / 2)).
    const Doubles angle = arcsine_of_root(far ? positive_part(1 - root(square)) * 0.5 : square);
    half_arc = far ? greater(std::numbers::pi / 2 - 2 * angle, splat(kSeam)) : angle;
    half_arc = far ? half_arc : lesser(half_arc, splat(kSeam));
  } else {
    half_arc = lesser(arcsine_of_root(square), splat(kSeam));
  }
  return half_arc * (2 * kEarthRadius);
}

}  // namespace farlink
