#pragma once

#include "base/result.h"

namespace mqdesk {

/// Gives the system back the pages that the heap no longer uses. glibc keeps those between live blocks, so a process
/// would stay as large as its largest job. It may take some milliseconds.
void returnFreeMemory();

/// What to tell the user after `std::bad_alloc`.
Error outOfMemory();

} // namespace mqdesk
