// Feeds cases of `n m k` and n rows to the class in StepsConstruct.cpp, and prints a line for each.
//
//     g++ -std=c++11 -fsyntax-only StepsConstruct.cpp && g++ -std=c++11 -O2 -o driver driver.cpp
//
// The first command checks that the solution includes every header that it needs.
//
// As on TopCoder, each case gets a new object in a new process (on Windows, only a new object), the
// object's members are not set to zero, and the solution's own `main` is not run. What the solution
// prints goes to standard error.
//
// The stack is TopCoder's 256 MB, or as much as the system allows. On Windows, ask the linker for
// it: add `-Wl,--stack,268435456`.

// More headers could clash with the solution's own names, such as `left`, `count` and `queue`.
#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>
#ifdef _WIN32
#include <io.h>
#else
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

// This comes before the solution, so that the solution's macros cannot change it.
namespace steps_construct_driver {

FILE* take_standard_output() {
    FILE* original = fdopen(dup(1), "w");
    dup2(2, 1);
    return original;
}

FILE* const answers = take_standard_output();

// A stack can grow safely only to the limit that the process started with. So if this raises the
// limit, it starts the driver again.
void enlarge_stack(char** arguments) {
#ifdef _WIN32
    (void)arguments;
#else
    struct rlimit stack;
    if (getrlimit(RLIMIT_STACK, &stack) != 0) return;
    rlim_t wanted = 256 << 20;
    if (wanted > stack.rlim_max) wanted = stack.rlim_max;
    if (stack.rlim_cur >= wanted) return;
    stack.rlim_cur = wanted;
    // Some emulators accept the new limit but ignore it, which would make this an endless loop.
    if (setrlimit(RLIMIT_STACK, &stack) != 0 || std::getenv("DRIVER_RESTARTED")) return;
    setenv("DRIVER_RESTARTED", "1", 1);
    dup2(fileno(answers), 1);
    execvp(arguments[0], arguments);
    dup2(2, 1);
#endif
}

struct Case {
    std::vector<std::string> board;
    int k;
};

// The next word of the input.
std::string read_word() {
    std::string word;
    if (std::scanf(" ") == EOF) return word;
    for (int letter = std::getchar(); letter > ' '; letter = std::getchar()) word += char(letter);
    return word;
}

std::vector<Case> read_cases() {
    std::vector<Case> tests;
    for (int rows, cols, k; std::scanf("%d %d %d", &rows, &cols, &k) == 3;) {
        Case test = {std::vector<std::string>(), k};
        for (int row = 0; row < rows; row++) test.board.push_back(read_word());
        tests.push_back(test);
    }
    return tests;
}

template <class Solution>
void answer(Case& test) {
    // On the heap, since a solution may keep large arrays as members. With `()` after the type,
    // the members would be set to zero.
    Solution* solution = new Solution;
    std::string walk = solution->construct(test.board, test.k);
    std::fprintf(answers, "%s\n", walk.c_str());
    std::fflush(NULL);
    delete solution;
}

template <class Solution>
int run(char** arguments) {
    enlarge_stack(arguments);
    // Each new process would print again what is still in a buffer.
    std::fflush(NULL);
    std::vector<Case> tests = read_cases();
    for (std::size_t i = 0; i < tests.size(); i++) {
#ifdef _WIN32
        answer<Solution>(tests[i]);
#else
        pid_t child = fork();
        if (child == 0) {
            answer<Solution>(tests[i]);
            std::exit(0);
        }
        int status;
        if (child < 0 || waitpid(child, &status, 0) < 0) return 1;
        if (WIFSIGNALED(status)) raise(WTERMSIG(status));
        if (status != 0) return 1;
#endif
    }
    return 0;
}

}  // namespace steps_construct_driver

#define main the_solutions_own_main
#include "StepsConstruct.cpp"
#undef main

// Not `int`, which many a solution defines as `long long`.
signed main(signed, char** arguments) {
    return steps_construct_driver::run<StepsConstruct>(arguments);
}
