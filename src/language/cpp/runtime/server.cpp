// The fork server: a solution starts once, then forks a fresh process for each case.

#include "server.hpp"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdint>
#include <cstdio>
#include <cstdlib>

namespace judge_runtime {

bool stays;

void append_quoted(std::string& out, const std::string& text, bool as_bytes) {
    out += '"';
    for (unsigned char byte : text) {
        if (byte == '"' || byte == '\\') out += '\\';
        if (byte >= 32 && (byte < 128 || !as_bytes)) {
            out += static_cast<char>(byte);
            continue;
        }
        char escape[8];
        std::snprintf(escape, sizeof escape, "\\u%04x", byte);
        out += escape;
    }
    out += '"';
}

void write_record(const std::string& record) {
    // This fails only past the output limit, which the judge sees for itself.
    for (size_t done = 0; done < record.size();) {
        ssize_t count = write(RECORDS_FD, record.data() + done, record.size() - done);
        if (count <= 0) return;
        done += count;
    }
}

void leave(int status) {
    std::fflush(stdout);
    _exit(status);
}

namespace {

char next_request() {
    char request = 0;
    if (read(CONTROL_FD, &request, 1) != 1) _exit(0);
    return request;
}

template <size_t COUNT>
void reply(const int64_t (&words)[COUNT]) {
    if (write(CONTROL_FD, words, sizeof words) != static_cast<ssize_t>(sizeof words)) _exit(0);
}

void reply_with_usage(int status, const rusage& usage) {
    auto micros = [](const timeval& time) { return time.tv_sec * int64_t{1000000} + time.tv_usec; };
    reply({int64_t{status}, micros(usage.ru_utime) + micros(usage.ru_stime), int64_t{usage.ru_maxrss}});
}

// Runs before the solution's static objects are made, so that they are each process's own work.
// Returns only in the process forked for a case.
__attribute__((constructor(101))) void serve() {
    if (std::getenv("OFFLINE_JUDGE_ALONE")) return;
    watch_for_faults();
    for (;;) {
        stays = next_request() == STAY;
        pid_t pid = fork();
        if (pid == 0) {
            reply({int64_t{getpid()}});
            if (!stays) close(CONTROL_FD);
            return;
        }
        int status = 0;
        rusage usage{};
        if (pid < 0 || wait4(pid, &status, 0, &usage) != pid) _exit(1);
        reply_with_usage(status, usage);
    }
}

}  // namespace

void end_case() {
    if (!stays) leave(0);
    std::fflush(stdout);
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    reply_with_usage(0, usage);
    next_request();
    reply({int64_t{getpid()}});
}

}  // namespace judge_runtime
