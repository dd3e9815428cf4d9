#pragma once

// For programs that include it from here.
#include "ui/admin/overviewpage.h"
