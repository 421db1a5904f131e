// A checker from gridescape. Run it once, and paste the block that it prints into the page.
// To change your code, change it in the page, and copy a new checker.
//
// It starts before your main does, and runs a copy of this program for each input.

#define ONLINE_JUDGE 1
#define BOJ 1
#ifndef _CRT_SECURE_NO_WARNINGS
#define _CRT_SECURE_NO_WARNINGS
#endif
#define _CRT_NONSTDC_NO_WARNINGS

#include <chrono>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string>
#ifdef _WIN32
#include <io.h>
#include <process.h>
// windows.h would take names that your code may use.
extern "C" __declspec(dllimport) void __stdcall Sleep(unsigned long);
extern "C" __declspec(dllimport) unsigned __stdcall SetErrorMode(unsigned);
#ifdef _MSC_VER
#include <crtdbg.h>
#pragma comment(linker, "/STACK:268435456")
#endif
#else
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

namespace gridescape_checker {

using std::string;
using std::to_string;

/*CONSTANTS*/
const long LONGEST_OUTPUT = 16 << 20;

// Each has its kind (s: small, a digit: a ladder, w: a worst case), an input and the answer.
const char *const RUNS[] = {
/*RUNS*/
};

// How one run went. The page knows the words for its ending.
struct Outcome {
    string ending, output, errors;
    long millis = 0;
    bool has_read_input = false;
};

// Thrown in a copy, to leave the checker and get on to your main.
struct IsCopy {};

[[noreturn]] void give_up(const char *what) {
    perror(what);
    exit(1);
}

#ifdef _WIN32

const int TIMED_OUT = 0x7431;

void watch(void *) {
    for (long left = atol(getenv("GRIDESCAPE_LIMIT")); left > 0; left -= 50) {
        Sleep(50);
        if (_filelength(1) > LONGEST_OUTPUT || _filelength(2) > 16 * LONGEST_OUTPUT) break;
    }
    _exit(TIMED_OUT);
}

void leave_if_copy() {
    if (!getenv("GRIDESCAPE_LIMIT")) return;
    // A crash must not wait behind a dialog.
    SetErrorMode(3);
#ifdef _MSC_VER
    _set_abort_behavior(0, _WRITE_ABORT_MSG | _CALL_REPORTFAULT);
    for (int kind = _CRT_ERROR; kind <= _CRT_ASSERT; kind++) {
        _CrtSetReportMode(kind, _CRTDBG_MODE_FILE);
        _CrtSetReportFile(kind, _CRTDBG_FILE_STDERR);
    }
#endif
    _beginthread(watch, 1 << 16, nullptr);
    throw IsCopy();
}

FILE *scratch_file() {
    char *name = _tempnam(nullptr, "gridescape");
    FILE *file = name ? fopen(name, "w+bD") : nullptr;
    free(name);
    return file;
}

string run_copy(FILE *(&files)[3], long limit) {
    _putenv(("GRIDESCAPE_LIMIT=" + to_string(limit)).c_str());
    int ours[3];
    for (int n = 0; n < 3; n++) {
        ours[n] = _dup(n);
        _dup2(fileno(files[n]), n);
    }
    long long status = 0;
    int error = 1;
    for (int tries = 0; error && tries < 5; tries++) {
        errno = 0;
        status = _spawnl(_P_WAIT, _pgmptr, "copy", static_cast<char *>(nullptr));
        error = status == -1 ? errno : 0;
    }
    for (int n = 0; n < 3; n++) {
        _dup2(ours[n], n);
        _close(ours[n]);
    }
    errno = error;
    if (error) give_up("starting a copy");
    unsigned code = static_cast<unsigned>(status);
    if (code == TIMED_OUT) return "time";
    if (code == 0xC00000FDu) return "stack";
    return code == 0 ? "" : "exit" + to_string(code);
}

#else

void leave_if_copy() {}

FILE *scratch_file() { return tmpfile(); }

template <typename Resource> void set_limit(Resource resource, rlim_t wanted) {
    rlimit limit;
    getrlimit(resource, &limit);
    limit.rlim_cur = wanted < limit.rlim_max ? wanted : limit.rlim_max;
    setrlimit(resource, &limit);
}

string run_copy(FILE *(&files)[3], long limit) {
    pid_t copy = fork();
    if (copy < 0) give_up("fork");
    if (copy == 0) {
        for (int n = 0; n < 3; n++) dup2(fileno(files[n]), n);
        set_limit(RLIMIT_CORE, 0);
        set_limit(RLIMIT_STACK, 512 << 20);
        set_limit(RLIMIT_FSIZE, LONGEST_OUTPUT + 1);
#if defined(__GNUC__) && !defined(__clang__) && !defined(__SANITIZE_ADDRESS__)
        set_limit(RLIMIT_AS, 2047u << 20);
#endif
        signal(SIGXFSZ, SIG_IGN);
        alarm(static_cast<unsigned>(limit / 1000));
        throw IsCopy();
    }
    int status = 0;
    while (waitpid(copy, &status, 0) < 0) {}
    if (WIFEXITED(status)) return WEXITSTATUS(status) == 0 ? "" : "exit" + to_string(WEXITSTATUS(status));
    return WTERMSIG(status) == SIGALRM ? "time" : "signal" + to_string(WTERMSIG(status));
}

#endif

string contents(FILE *file) {
    string text;
    char piece[4096];
    lseek(fileno(file), 0, SEEK_SET);
    while (text.size() <= static_cast<size_t>(LONGEST_OUTPUT)) {
        long length = static_cast<long>(read(fileno(file), piece, sizeof piece));
        if (length <= 0) break;
        text.append(piece, static_cast<size_t>(length));
    }
    return text;
}

// Bars part the right answers. One that ends in a tilde need only begin that way. With a caret
// before it, each line may have a label and a colon.
bool fits(const string &output, const string &expected) {
    string words;
    if (expected[0] == '^') {
        for (char c : output) {
            if (c == ':') words.erase(words.rfind('\n') + 1);
            else words += c;
        }
        return fits(words, expected.substr(1));
    }
    for (char c : output) {
        if (c < 0 || c > ' ') words += c;
        else if (!words.empty() && words.back() != ' ') words += ' ';
    }
    if (!words.empty() && words.back() == ' ') words.pop_back();
    if (expected.back() != '~') return words.find('|') == string::npos && ("|" + expected + "|").find("|" + words + "|") != string::npos;
    return words.compare(0, expected.size() - 1, expected, 0, expected.size() - 1) == 0;
}

Outcome run(const string &input, const string &expected, long limit) {
    FILE *files[3] = {scratch_file(), scratch_file(), scratch_file()};
    if (!files[0] || !files[1] || !files[2]) give_up("a temporary file");
    fwrite(input.data(), 1, input.size(), files[0]);
    fflush(nullptr);
    lseek(fileno(files[0]), 0, SEEK_SET);

    Outcome outcome;
    auto began = std::chrono::steady_clock::now();
    outcome.ending = run_copy(files, limit);
    auto taken = std::chrono::steady_clock::now() - began;
    outcome.millis = static_cast<long>(taken / std::chrono::milliseconds(1));
    outcome.has_read_input = lseek(fileno(files[0]), 0, SEEK_CUR) > 0;
    string output = contents(files[1]), errors = contents(files[2]);
    for (FILE *file : files) fclose(file);

    size_t longest = LONGEST_ANSWER + expected.size();
    if (output.size() > static_cast<size_t>(LONGEST_OUTPUT)) outcome.ending = "endless";
    else if (errors.find("bad_alloc") != string::npos) outcome.ending = "memory";
    else if (outcome.ending.empty() && fits(output, expected)) outcome.ending = "right";
    else if (outcome.ending.empty()) outcome.ending = output.size() > longest ? "long" : "other";
    outcome.output = output.substr(0, longest);
    outcome.errors = errors.substr(errors.size() > 200 ? errors.size() - 200 : 0);
    return outcome;
}

// Turns (3:ab) into ababab, and / into a line's end.
string unfolded(string text) {
    for (char &c : text) c = c == '/' ? '\n' : c;
    for (size_t start = text.rfind('('); start != string::npos; start = text.rfind('(', start)) {
        size_t colon = text.find(':', start), stop = text.find(')', start);
        string longer;
        for (int left = atoi(&text[start + 1]); left > 0; left--) longer.append(text, colon + 1, stop - colon - 1);
        text.replace(start, stop + 1 - start, longer);
    }
    return text;
}

string escaped(const string &text) {
    string safe;
    for (char c : text) {
        char code[4];
        snprintf(code, sizeof code, "%%%02X", static_cast<unsigned char>(c));
        bool is_letter = (c | 32) >= 'a' && (c | 32) <= 'z';
        if (is_letter || (c >= '0' && c <= '9') || c == '.' || c == '-') safe += c;
        else if (c != '\r') safe += c == ' ' ? "_" : c == '\n' ? "/" : code;
    }
    return safe;
}

string entry(size_t number, bool is_small, const Outcome &outcome) {
    string head = "," + to_string(number) + ":" + outcome.ending + ":" + to_string(outcome.millis);
    if (outcome.ending == "right") return head;
    if (is_small && outcome.ending == "other" && outcome.has_read_input) return "," + to_string(number) + ":=" + escaped(outcome.output);
    return head + (outcome.has_read_input ? ":1:" : ":0:") + escaped(outcome.output) + ":" + escaped(outcome.errors);
}

void print(string report) {
    unsigned sum = 0;
    for (char c : report) sum = 31 * sum + static_cast<unsigned>(c);
    char digits[16];
    snprintf(digits, sizeof digits, ";%x", sum);
    report += digits;
    printf("\n==== gridescape: copy from here ====\n");
    for (size_t at = 0; at < report.size(); at += 76) printf("|%s|\n", report.substr(at, 76).c_str());
    printf("==== gridescape: to here ====\n");
}

string run_all() {
    const size_t count = sizeof RUNS / sizeof *RUNS;
    // Until stdout is first used, a copy can still choose how to buffer it.
    fprintf(stderr, "Running your code on %u inputs. This can take a minute.\n", static_cast<unsigned>(count));
    string report = STAMP;
    bool is_skipped[128] = {};
    long spent[128] = {};
    size_t reached = 0;
    while (reached < count) {
        size_t number = reached++;
        string line = RUNS[number];
        int kind = line[0];
        if (is_skipped[kind]) continue;
        size_t bar = line.find('|');
        string input = unfolded(line.substr(1, bar - 1)), expected = line.substr(bar + 1);
        long limit = kind == 'w' ? 2 * LIMIT_MS : LIMIT_MS;
        Outcome outcome = run(input, expected, limit);
        if (kind <= '9' && outcome.millis > LONG_RUNG_MS && outcome.ending == "right") {
            Outcome again = run(input, expected, limit);
            if (again.millis < outcome.millis) outcome = again;
        }
        bool is_right = outcome.ending == "right";
        if (!is_right || kind != 's') report += entry(number, kind == 's', outcome);
        if (outcome.ending == "time" || outcome.ending == "memory" || outcome.ending == "endless") break;
        spent[kind] += outcome.millis;
        is_skipped[kind] = spent[kind] > BUDGET_MS || (kind <= '9' && outcome.millis > LONG_RUNG_MS) ||
                           (!is_right && report.size() > static_cast<size_t>(LONGEST_REPORT));
        if (is_skipped[kind]) report += "," + to_string(number) + ":last";
    }
    return report + "," + to_string(reached) + ":end";
}

struct Start {
    Start() {
        try {
            leave_if_copy();
            print(run_all());
            exit(0);
        } catch (IsCopy) {
        }
    }
} start;

} // namespace gridescape_checker

// ---- Your code ----
/*CODE*/
