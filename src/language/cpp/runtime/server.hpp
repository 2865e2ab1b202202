// What the parts of the runtime share. run/protocol.rs has the protocol.
#pragma once

#include <string>

namespace judge_runtime {

constexpr int CONTROL_FD = 3;
constexpr int RECORDS_FD = 4;
constexpr int CALLS_FD = 5;
constexpr char STAY = 2;

// Whether this process takes further cases.
extern bool stays;

void append_quoted(std::string& out, const std::string& text, bool as_bytes = false);
void write_record(const std::string& record);
// Ends a case that has answered. Returns only in a process that stays, once its next case has come.
void end_case();
// Ends the case without destroying anything.
[[noreturn]] void leave(int status);
// Has uncaught exceptions and aborts reported.
void watch_for_faults();

}  // namespace judge_runtime
