// Speaks Matchyard's protocol as lines on stdin and stdout. There is no need to edit it.
#pragma once

#include <unistd.h>

#include <csignal>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <iostream>
#include <memory>
#include <random>

#include "json.hpp"

#if __has_include(<execinfo.h>)
#include <execinfo.h>
#endif
#if __has_include(<execinfo.h>) && __has_include(<link.h>) && defined(__linux__)
#define MATCHYARD_ADDR2LINE
#include <link.h>
#include <sys/wait.h>
#endif

namespace matchyard {

// It lasts until your answer, so copy what you want to keep.
struct Turn {
  // The match's "start" message: "game", "seat", "players", "settings" and "clock".
  const Json& start;
  // The whole "turn" message, which also has "turn", "events", "timeMs" and perhaps "rejected".
  const Json& message;
  // Seeded by the match, so that the same --seed plays the same match again.
  std::mt19937& random;

  const int seat = start["seat"].asInt();
  // What your seat sees. The game's rule book describes it.
  const Json& view = message["view"];
  // Every legal action. It is never empty.
  const Json& legal = message["legal"];
  // What the three functions below have gathered for the replay.
  Json notes = Json::object();
  Json marks = Json::array();

  // Adds a line of text.
  void note(const std::string& text) {
    notes.set("text", notes.has("text") ? notes["text"].asString() + '\n' + text : text);
  }
  // Says how far a search got: any of "depth", "nodes", "evaluation" and "line".
  void search(Json progress) { notes.set("search", std::move(progress)); }
  // Adds a "highlight" or a "label" with "text", "at" a place, or an "arrow" "from" one "to" another.
  void mark(Json drawn) { marks.push(std::move(drawn)); }
};

namespace detail {

#ifdef MATCHYARD_ADDR2LINE
// Prints the program's own frames with file and line. The first of `frames` is where the signal struck.
inline bool printSourceLines(void** frames, int count) {
  constexpr int most = 16;
  dl_phdr_info program{};
  const auto keepFirst = [](dl_phdr_info* found, std::size_t, void* kept) {
    *static_cast<dl_phdr_info*>(kept) = *found;
    return 1;
  };
  dl_iterate_phdr(keepFirst, &program);
  std::uintptr_t end = 0;
  for (int index = 0; index < program.dlpi_phnum; index++) {
    end = std::max<std::uintptr_t>(end, program.dlpi_phdr[index].p_vaddr + program.dlpi_phdr[index].p_memsz);
  }

  char path[32], offsets[most][24];
  std::snprintf(path, sizeof path, "/proc/%d/exe", static_cast<int>(getpid()));
  const char* arguments[most + 4] = {"addr2line", "-Cfipse", path};
  int own = 0;
  for (int index = 0; index < count && own < most; index++) {
    // A return address is just past its call, and so may belong to the next line.
    const std::uintptr_t offset = reinterpret_cast<std::uintptr_t>(frames[index]) - program.dlpi_addr - (index > 0);
    if (offset >= end || (index > 0 && frames[index] == frames[index - 1])) continue;
    std::snprintf(offsets[own], sizeof offsets[own], "%llx", static_cast<unsigned long long>(offset));
    arguments[3 + own] = offsets[own];
    own++;
  }
  if (own == 0) return false;

  // Unlike fork, vfork takes no lock of the heap, which may be what crashed.
  const pid_t child = vfork();
  if (child == 0) {
    execvp("addr2line", const_cast<char**>(arguments));
    _exit(1);
  }
  int status = 1;
  return child > 0 && waitpid(child, &status, 0) == child && status == 0;
}
#else
inline bool printSourceLines(void**, int) { return false; }
#endif

inline void reportCrashes() {
  std::set_terminate([] {
    // Nothing has been unwound, so the stack that abort prints is that of the throw.
    try {
      if (std::current_exception()) throw;
    } catch (const std::exception& error) {
      std::fprintf(stderr, "uncaught exception: %s\n", error.what());
    } catch (const char* text) {
      std::fprintf(stderr, "uncaught exception: %s\n", text);
    } catch (...) {
      std::fputs("uncaught exception, which is no std::exception\n", stderr);
    }
    std::abort();
  });

#if __has_include(<execinfo.h>)
  // The first backtrace loads a library, which is not safe to do in a crash.
  void* unused;
  backtrace(&unused, 1);
  // A stack that has overflowed has no room for the handler.
  static char spare[1 << 17];
  stack_t stack{};
  stack.ss_sp = spare;
  stack.ss_size = sizeof spare;
  sigaltstack(&stack, nullptr);

  struct sigaction action {};
  action.sa_flags = SA_ONSTACK | SA_RESETHAND;
  action.sa_handler = [](int number) {
    psignal(static_cast<unsigned>(number), "crashed");
    void* frames[40];
    // The first two are this handler, and the system's way into it.
    const int count = backtrace(frames, 40) - 2;
    if (!printSourceLines(frames + 2, count)) backtrace_symbols_fd(frames + 2, count, STDERR_FILENO);
    std::raise(number);
  };
  for (const int number : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT}) sigaction(number, &action, nullptr);
#endif
}

// The real stdout, kept for messages: all other printing goes to stderr. It is set up before the bot's own globals,
// since their constructors may print or crash too.
inline std::FILE* const channel = [] {
  std::FILE* const kept = fdopen(dup(STDOUT_FILENO), "w");
  dup2(STDERR_FILENO, STDOUT_FILENO);
  std::setvbuf(stdout, nullptr, _IONBF, 0);
  std::cout << std::unitbuf;
  reportCrashes();
  return kept;
}();

inline void send(const Json& message) {
  std::fputs((message.dump() + '\n').c_str(), channel);
  std::fflush(channel);
}

inline bool receive(std::string& line) {
  line.clear();
  for (char chunk[4096]; std::fgets(chunk, sizeof chunk, stdin);) {
    if ((line += chunk).back() == '\n') return true;
  }
  return false;
}

inline void join() {
  const char* const game = std::getenv("MATCHYARD_GAME");
  if (!game) {
    std::cerr << "MATCHYARD_GAME is not set; run this bot with: matchyard match <game> <its folder> starter\n";
    std::exit(2);
  }
  send(Json::object({{"type", "join"}, {"protocol", 1}, {"game", game}, {"name", "cpp"}, {"legal", true}}));
}

// Sends a bot's answer, and gives it back as a list.
inline Json act(Turn& turn, const Json& answer) {
  Json actions = answer.isArray() ? answer : Json::array({answer});
  if (actions.size() == 0) throw std::runtime_error("play() returned no action; a turn needs at least one");
  if (turn.marks.size() > 0) turn.notes.set("marks", turn.marks);
  // The arena does not read a message of over 256 KiB, and notes must never cost a move.
  if (turn.notes.dump().size() > 128 * 1024) turn.notes = Json::object({{"text", "[notes of over 128 KiB left out]"}});
  Json message = Json::object({{"type", "act"}, {"id", turn.message["id"]}, {"actions", actions}});
  send(turn.notes.size() > 0 ? message.set("notes", turn.notes) : message);
  return actions;
}

}  // namespace detail

// Plays match after match until the input ends, each with a new Bot, which must have `Json play(Turn&)`.
template <class Bot>
void play() {
  std::unique_ptr<Bot> bot;
  Json start, sent;
  std::mt19937 random;
  detail::join();
  for (std::string line; detail::receive(line);) {
    const Json message = Json::parse(line);
    const std::string& type = message["type"].asString();
    if (type == "start") {
      start = message;
      const std::string& botSeed = start["botSeed"].asString();
      std::seed_seq seed(botSeed.begin(), botSeed.end());
      random.seed(seed);
      bot = std::make_unique<Bot>();
    } else if (type == "turn") {
      if (message.has("rejected")) {
        const Json& rejected = message["rejected"];
        std::cerr << "rejected " << sent[rejected["index"].asInt()] << ": " << rejected["reason"].asString() << '\n';
      }
      Turn turn{start, message, random};
      sent = detail::act(turn, bot->play(turn));
    } else if (type == "end") {
      bot.reset();
      detail::join();
    } else if (type == "error") {
      std::cerr << "error " << message["code"].asString() << ": " << message["message"].asString() << '\n';
    }
  }
}

}  // namespace matchyard
