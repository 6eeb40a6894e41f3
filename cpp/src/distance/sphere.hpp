#pragma once

#include "farlink/data.hpp"
#include "simd.hpp"

namespace farlink {

// Rewrites places as points on a sphere of radius 1, whose chords rise with their arcs. Throws
// Error for a value that is missing or cannot be degrees.
Observations on_unit_sphere(const Observations& places);

// Kilometres over the Earth between two such points, from their squared distance. It never falls
// as the square rises, which the spatial routes rely on and no library's arcsine promises.
Doubles kilometres(Doubles squared_chord);

}  // namespace farlink
