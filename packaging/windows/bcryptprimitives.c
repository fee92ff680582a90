/* Every Rust program imports ProcessPrng, which Wine 8 lacks. This is for scripts/wine, and is not shipped. */
#include <windows.h>
#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE bytes, SIZE_T count) {
    return RtlGenRandom(bytes, (ULONG)count);
}
