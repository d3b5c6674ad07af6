// This is the file to edit. If you add another .cpp file, list it under "build" in bot.json.
#include "matchyard.hpp"

// Each match gets a new Bot, so its members can remember things from turn to turn.
struct Bot {
  // Returns one action, or several as Json::array({first, second}). matchyard.hpp lists all that a Turn has.
  Json play(matchyard::Turn& turn) {
    // What you print is stored with the turn. To see the whole view:  std::cout << turn.view << '\n';
    // These examples are from Volcanoes. Your game's rule book has its own fields, and turn.legal its actions.
    // To read the view:    int level = turn.view["board"][0].asInt();
    // To build an action:  return Json::object({{"tile", "N17"}});
    const std::size_t choices = turn.legal.size();
    const Json& action = turn.legal[turn.random() % choices];

    // The replay shows notes beside the board, and draws marks on it:
    //   turn.mark(Json::object({{"type", "highlight"}, {"at", "N17"}, {"colour", "green"}}));
    turn.note("picked one of " + std::to_string(choices) + " at random");
    turn.search(Json::object({{"depth", 1}, {"nodes", choices}, {"line", Json::array({action})}}));
    return action;
  }
};

int main() { matchyard::play<Bot>(); }
