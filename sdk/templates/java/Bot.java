/**
 * This is the file to edit. Any other class that it uses is compiled too, from a file of that name in this folder.
 * Each match gets a new Bot, so its fields can remember things from turn to turn.
 */
public class Bot {
  /** Returns one action, or several as Json.array(first, second). Matchyard.java lists all that a Turn has. */
  Json play(Matchyard.Turn turn) throws Exception {
    // What you print is stored with the turn. To see the whole view:  System.out.println(turn.view);
    // These examples are from Volcanoes. Your game's rule book has its own fields, and turn.legal its actions.
    // To read the view:    int level = turn.view.get("board").get(0).asInt();
    // To build an action:  return Json.object("tile", "N17");
    int choices = turn.legal.size();
    Json action = turn.legal.get(turn.random.nextInt(choices));

    // The replay shows notes beside the board, and draws marks on it:
    //   turn.mark(Json.object("type", "highlight", "at", "N17", "colour", "green"));
    turn.note("picked one of " + choices + " at random");
    turn.search(Json.object("depth", 1, "nodes", choices, "line", Json.array(action)));
    return action;
  }
}
