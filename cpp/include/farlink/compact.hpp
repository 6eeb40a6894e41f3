#pragma once

namespace farlink {

// The element's core must be small. It leaves out what only the page and the library ask for, and
// the stages that make large jobs faster by a constant factor.
#ifdef FARLINK_COMPACT
inline constexpr bool kCompact = true;
#else
inline constexpr bool kCompact = false;
#endif

}  // namespace farlink
