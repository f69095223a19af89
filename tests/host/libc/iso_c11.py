"""Every function of ISO C11's library (Annex B, less the optional Annex K), by header."""


def in_three_precisions(names: str) -> str:
    return " ".join(name + suffix for name in names.split() for suffix in ("", "f", "l"))


CLASSES = "alnum alpha blank cntrl digit graph lower print punct space upper xdigit".split()

FUNCTIONS = {header: names.split() for header, names in {
    "complex.h": in_three_precisions("""
        cacos casin catan ccos csin ctan cacosh casinh catanh ccosh csinh ctanh cexp clog cabs cpow
        csqrt carg cimag conj cproj creal"""),
    "ctype.h": " ".join(f"is{name}" for name in CLASSES) + " tolower toupper",
    "fenv.h": """
        feclearexcept fegetexceptflag feraiseexcept fesetexceptflag fetestexcept fegetround
        fesetround fegetenv feholdexcept fesetenv feupdateenv""",
    "inttypes.h": "imaxabs imaxdiv strtoimax strtoumax wcstoimax wcstoumax",
    "locale.h": "setlocale localeconv",
    "math.h": in_three_precisions("""
        acos asin atan atan2 cos sin tan acosh asinh atanh cosh sinh tanh exp exp2 expm1 frexp
        ilogb ldexp log log10 log1p log2 logb modf scalbn scalbln cbrt fabs hypot pow sqrt erf erfc
        lgamma tgamma ceil floor nearbyint rint lrint llrint round lround llround trunc fmod
        remainder remquo copysign nan nextafter nexttoward fdim fmax fmin fma"""),
    "setjmp.h": "setjmp longjmp",
    "signal.h": "signal raise",
    "stdatomic.h": """
        atomic_thread_fence atomic_signal_fence atomic_flag_test_and_set
        atomic_flag_test_and_set_explicit atomic_flag_clear atomic_flag_clear_explicit""",
    "stdio.h": """
        remove rename tmpfile tmpnam fclose fflush fopen freopen setbuf setvbuf fprintf fscanf
        printf scanf snprintf sprintf sscanf vfprintf vfscanf vprintf vscanf vsnprintf vsprintf
        vsscanf fgetc fgets fputc fputs getc getchar putc putchar puts ungetc fread fwrite fgetpos
        fseek fsetpos ftell rewind clearerr feof ferror perror""",
    "stdlib.h": """
        atof atoi atol atoll strtod strtof strtold strtol strtoll strtoul strtoull rand srand
        aligned_alloc calloc free malloc realloc abort atexit at_quick_exit exit _Exit getenv
        quick_exit system bsearch qsort abs labs llabs div ldiv lldiv mblen mbtowc wctomb mbstowcs
        wcstombs""",
    "string.h": """
        memcpy memmove strcpy strncpy strcat strncat memcmp strcmp strcoll strncmp strxfrm memchr
        strchr strcspn strpbrk strrchr strspn strstr strtok memset strerror strlen""",
    "threads.h": """
        call_once cnd_broadcast cnd_destroy cnd_init cnd_signal cnd_timedwait cnd_wait mtx_destroy
        mtx_init mtx_lock mtx_timedlock mtx_trylock mtx_unlock thrd_create thrd_current thrd_detach
        thrd_equal thrd_exit thrd_join thrd_sleep thrd_yield tss_create tss_delete tss_get
        tss_set""",
    "time.h": "clock difftime mktime time timespec_get asctime ctime gmtime localtime strftime",
    "uchar.h": "mbrtoc16 c16rtomb mbrtoc32 c32rtomb",
    "wchar.h": """
        fwprintf fwscanf swprintf swscanf vfwprintf vfwscanf vswprintf vswscanf vwprintf vwscanf
        wprintf wscanf fgetwc fgetws fputwc fputws fwide getwc getwchar putwc putwchar ungetwc
        wcstod wcstof wcstold wcstol wcstoll wcstoul wcstoull wcscpy wcsncpy wmemcpy wmemmove wcscat
        wcsncat wcscmp wcscoll wcsncmp wcsxfrm wmemcmp wcschr wcscspn wcspbrk wcsrchr wcsspn wcsstr
        wcstok wmemchr wcslen wmemset wcsftime btowc wctob mbsinit mbrlen mbrtowc wcrtomb mbsrtowcs
        wcsrtombs""",
    "wctype.h": " ".join(f"isw{name}" for name in CLASSES) + """
        iswctype wctype towlower towupper towctrans wctrans""",
}.items()}
