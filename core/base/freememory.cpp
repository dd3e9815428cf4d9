#include "base/freememory.h"

#include "base/text.h"

#include <cstdlib>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace mqdesk {

void returnFreeMemory()
{
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

Error outOfMemory()
{
    return {ErrorCode::TooLarge,
            Tr::tr("Out of memory. A message needs several times its size while it is read or sent.")};
}

} // namespace mqdesk
