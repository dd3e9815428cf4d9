#pragma once

// PrivateFile is in core/base; code that includes it from here keeps working.
#include "base/privatefile.h"
