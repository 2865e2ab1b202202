// The fork server: a solution starts once, then forks a fresh process for each case.

#include "server.hpp"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdint>
#include <cstdio>
#include <cstdlib>

namespace judge_runtime {

void append_quoted(std::string& out, const std::string& text) {
    out += '"';
    for (unsigned char byte : text) {
        if (byte == '"' || byte == '\\') out += '\\';
        if (byte >= 32) {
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

template <size_t COUNT>
bool send(const int64_t (&words)[COUNT]) {
    return write(CONTROL_FD, words, sizeof words) == static_cast<ssize_t>(sizeof words);
}

int64_t microseconds(const timeval& time) { return time.tv_sec * int64_t{1000000} + time.tv_usec; }

// Runs before the solution's static objects are made, so that they are each case's own work.
// Returns only in the process forked for a case.
__attribute__((constructor(101))) void serve() {
    if (std::getenv("OFFLINE_JUDGE_ALONE")) return;
    watch_for_faults();
    for (char request; read(CONTROL_FD, &request, 1) == 1;) {
        pid_t pid = fork();
        if (pid == 0) {
            close(CONTROL_FD);
            return;
        }
        int status = 0;
        rusage usage{};
        if (pid < 0 || !send({int64_t{pid}}) || wait4(pid, &status, 0, &usage) != pid) break;
        int64_t cpu = microseconds(usage.ru_utime) + microseconds(usage.ru_stime);
        if (!send({int64_t{status}, cpu, int64_t{usage.ru_maxrss}})) break;
    }
    _exit(0);
}

}  // namespace
}  // namespace judge_runtime
