import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Speaks Matchyard's protocol as lines on stdin and stdout. There is no need to edit it. The program starts here, so
 * that not even a static initializer of the bot's can print into a message.
 */
public final class Matchyard {
  public static final class Turn {
    /** The match's "start" message: "game", "seat", "players", "settings" and "clock". */
    public final Json start;
    /** The whole "turn" message, which also has "turn", "events", "timeMs" and perhaps "rejected". */
    public final Json message;
    /** Seeded by the match, so that the same --seed plays the same match again. */
    public final Random random;
    public final int seat;
    /** What your seat sees. The game's rule book describes it. */
    public final Json view;
    /** Every legal action. It is never empty. */
    public final Json legal;
    private final Json notes = Json.object();

    private Turn(Json start, Json message, Random random) {
      this.start = start;
      this.message = message;
      this.random = random;
      seat = start.get("seat").asInt();
      view = message.get("view");
      legal = message.get("legal");
    }

    /** Adds a line of text. */
    public void note(String text) {
      notes.set("text", (notes.has("text") ? notes.get("text").asString() + '\n' : "") + text);
    }

    /** Says how far a search got: any of "depth", "nodes", "evaluation" and "line". */
    public void search(Json progress) {
      notes.set("search", progress);
    }

    /** Adds a "highlight" or a "label" with "text", "at" a place, or an "arrow" "from" one "to" another. */
    public void mark(Json drawn) {
      if (!notes.has("marks")) notes.set("marks", Json.array());
      notes.get("marks").add(drawn);
    }
  }

  /** The real stdout, kept for messages: all other printing goes to stderr. */
  private static final PrintStream CHANNEL = new PrintStream(new FileOutputStream(FileDescriptor.out), true, UTF_8);

  /** A line of a stack, with its package, file and line number. Those of the JDK have a slash, and do not match. */
  private static final Pattern FRAME = Pattern.compile("\\s+at ((?:[^./]+\\.)*)[^./]+\\.[^./]+\\((.+):(\\d+)\\)");

  private Matchyard() {}

  /** Plays match after match until the input ends, each with a new Bot. */
  public static void main(String[] arguments) throws Exception {
    System.setErr(new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8));
    System.setOut(System.err);
    Thread.setDefaultUncaughtExceptionHandler((thread, error) -> {
      try {
        printStack(error);
      } finally {
        System.exit(1);
      }
    });
    // Static tables are built before joining, which is off the clock.
    Class.forName(Bot.class.getName());

    BufferedReader input = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    Bot bot = null;
    Json start = null;
    Json sent = null;
    Random random = new Random();
    join();
    for (String line; (line = input.readLine()) != null; ) {
      Json message = Json.parse(line);
      String type = message.get("type").asString();
      if (type.equals("start")) {
        start = message;
        random.setSeed(start.get("botSeed").asString().hashCode());
        bot = new Bot();
      } else if (type.equals("turn")) {
        if (message.has("rejected")) {
          Json action = sent.get(message.get("rejected").get("index").asInt());
          System.err.println("rejected " + action + ": " + message.get("rejected").get("reason").asString());
        }
        Turn turn = new Turn(start, message, random);
        sent = act(turn, Json.of(bot.play(turn)));
      } else if (type.equals("end")) {
        bot = null;
        join();
      } else if (type.equals("error")) {
        System.err.println("error " + message.get("code").asString() + ": " + message.get("message").asString());
      }
    }
    // The bot may have left threads running.
    System.exit(0);
  }

  private static void join() {
    String game = System.getenv("MATCHYARD_GAME");
    if (game == null) {
      System.err.println("MATCHYARD_GAME is not set; run this bot with: matchyard match <game> <its folder> starter");
      System.exit(2);
    }
    CHANNEL.println(Json.object("type", "join", "protocol", 1, "game", game, "name", "java", "legal", true));
  }

  /** Sends a bot's answer, and gives it back as a list. */
  private static Json act(Turn turn, Json answer) {
    Json actions = answer.isArray() ? answer : Json.array(answer);
    if (actions.size() == 0) throw new IllegalStateException("play() returned no action; a turn needs at least one");
    // The arena does not read a message of over 256 KiB, and notes must never cost a move.
    boolean fits = turn.notes.toString().getBytes(UTF_8).length <= 128 * 1024;
    Json notes = fits ? turn.notes : Json.object("text", "[notes of over 128 KiB left out]");
    Json message = Json.object("type", "act", "id", turn.message.get("id"), "actions", actions);
    CHANNEL.println(notes.size() > 0 ? message.set("notes", notes) : message);
    return actions;
  }

  /** Prints the source under each of the bot's own frames. Repeats are left out: a recursion would bury all. */
  private static void printStack(Throwable error) {
    StringWriter stack = new StringWriter();
    error.printStackTrace(new PrintWriter(stack));
    Set<String> shown = new HashSet<>();
    int repeats = 0;
    for (String line : stack.toString().split("\\R")) {
      if (!line.strip().startsWith("at ")) shown.clear();
      if (!shown.add(line)) {
        repeats++;
        continue;
      }
      System.err.println(line);
      Matcher frame = FRAME.matcher(line);
      if (frame.matches()) printSource(frame.group(1).replace('.', '/') + frame.group(2), frame.group(3));
    }
    if (repeats > 0) System.err.println("\t(" + repeats + " repeated frames are not shown)");
  }

  private static void printSource(String path, String number) {
    if (path.equals("Matchyard.java") || path.equals("Json.java")) return;
    try (InputStream file = new FileInputStream(path)) {
      new String(file.readAllBytes(), UTF_8).lines().skip(Integer.parseInt(number) - 1L).findFirst()
          .ifPresent(source -> System.err.println("      > " + number + " | " + source));
    } catch (IOException missing) {
      // A library's frame has no source here.
    }
  }
}
