// A checker from gridescape. Run it once, and paste the block that it prints into the page.
// To change your code, change it in the page, and copy a new checker.

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.concurrent.ConcurrentHashMap;
/*IMPORTS*/

public class Checker {
    private static final long STACK_BYTES = 128 << 20;
    private static final PrintStream console = System.out;
    private static final ConcurrentHashMap<String, byte[]> classFiles = new ConcurrentHashMap<>();
    private static final Host host = new Host(Checker::classFile);
    /** Let go when a run has filled the heap, so that there is room to say so. */
    private static volatile byte[] reserve = new byte[32 << 20];

    /** How one run went. The page knows the words for its ending. */
    private static final class Outcome {
        String ending;
        String output = "";
        String errors = "";
        long millis;
        boolean hasReadInput;
        boolean hasLeftThreads;
    }

    public static void main(String[] args) throws Exception {
        console.println("Running your code on " + RUNS.length + " inputs. This can take a minute.");
        StringBuilder report = new StringBuilder(STAMP);
        String mainClass = mainClass();
        boolean[] isSkipped = new boolean[128];
        long[] spent = new long[128];
        int reached = 0;
        while (reached < RUNS.length) {
            int index = reached++;
            char kind = RUNS[index].charAt(0);
            if (isSkipped[kind]) continue;
            String[] parts = RUNS[index].substring(1).split("\\|", 2);
            byte[] input = unfolded(parts[0]).replace('/', '\n').getBytes(StandardCharsets.US_ASCII);
            long limit = kind == 'w' ? 2 * LIMIT_MS : LIMIT_MS;
            Outcome outcome = run(mainClass, input, parts[1], limit);
            if (kind <= '9' && outcome.millis > LONG_RUNG_MS && outcome.ending.equals("right")) {
                Outcome again = run(mainClass, input, parts[1], limit);
                if (again.millis < outcome.millis || again.hasLeftThreads) outcome = again;
            }
            boolean isRight = outcome.ending.equals("right");
            if (!isRight || kind != 's') report.append(entry(index, kind == 's', outcome));
            // A thread cannot be stopped, and would spoil every run after it.
            if (outcome.hasLeftThreads || outcome.ending.equals("memory")) break;
            spent[kind] += outcome.millis;
            isSkipped[kind] = spent[kind] > BUDGET_MS
                || kind <= '9' && outcome.millis > LONG_RUNG_MS
                || !isRight && report.length() > LONGEST_REPORT;
            if (isSkipped[kind]) report.append("," + index + ":last");
        }
        print(report + "," + reached + ":end");
        Runtime.getRuntime().halt(0);
    }

    private static Outcome run(String mainClass, byte[] input, String expected, long limit) throws Exception {
        Outcome outcome = new Outcome();
        Host.Run run = host.new Run(input, ended -> {});
        Thread watcher = new Thread(() -> {
            try {
                run.run(mainClass, STACK_BYTES);
            } catch (InterruptedException | OutOfMemoryError givenUp) {
                reserve = null;
            }
        });
        long began = System.nanoTime();
        watcher.start();
        watcher.join(limit);
        outcome.millis = (System.nanoTime() - began) / 1000000;
        outcome.hasLeftThreads = watcher.isAlive();
        outcome.hasReadInput = run.hasReadInput();
        if (!run.hasEnded) {
            reserve = null;
            outcome.ending = outcome.hasLeftThreads ? "time" : "memory";
            return outcome;
        }
        String output = run.output.bytes.toString("UTF-8");
        String errors = run.errors.bytes.toString("UTF-8");
        if (output.length() > Host.LONGEST_OUTPUT) outcome.ending = "endless";
        else if (errors.contains("OutOfMemoryError")) outcome.ending = "memory";
        else if (run.status != 0) outcome.ending = "exit" + run.status;
        else if (fits(output, expected)) outcome.ending = "right";
        else outcome.ending = output.length() > LONGEST_ANSWER + expected.length() ? "long" : "other";
        if (outcome.ending.equals("right")) return outcome;
        outcome.output = output.substring(0, Math.min(output.length(), LONGEST_ANSWER + expected.length()));
        outcome.errors = summary(errors);
        return outcome;
    }

    /**
     * Bars part the right answers. One that ends in a tilde need only begin that way. With a caret
     * before it, each line may have a label and a colon.
     */
    private static boolean fits(String output, String expected) {
        if (expected.startsWith("^")) return fits(output.replaceAll("(?m)^.*:", ""), expected.substring(1));
        String words = output.trim().replaceAll("\\s+", " ");
        if (expected.endsWith("~")) return words.startsWith(expected.replace("~", ""));
        return Arrays.asList(expected.split("\\|")).contains(words);
    }

    /** The exception, and the line of your code that it came from. */
    private static String summary(String errors) {
        String exception = "";
        for (String line : errors.split("\\R")) {
            if (!line.startsWith("\tat ")) {
                exception = line.substring(0, Math.min(line.length(), 150));
            } else if (line.matches(".*YourCode\\$.*:\\d+\\)")) {
                int number = Integer.parseInt(line.replaceAll(".*:|\\)", "")) - YourCode.lineAbove();
                return exception + "\n  at " + line.replaceAll(".*YourCode\\$|\\(.*", "") + ", line " + number;
            }
        }
        return exception;
    }

    /** Turns (3:ab) into ababab. */
    private static String unfolded(String text) {
        for (int open = text.lastIndexOf('('); open >= 0; open = text.lastIndexOf('(', open)) {
            int colon = text.indexOf(':', open);
            int close = text.indexOf(')', open);
            StringBuilder longer = new StringBuilder(text.substring(0, open));
            String piece = text.substring(colon + 1, close);
            for (int left = Integer.parseInt(text.substring(open + 1, colon)); left > 0; left--) longer.append(piece);
            text = longer.append(text.substring(close + 1)).toString();
        }
        return text;
    }

    private static String entry(int index, boolean isSmall, Outcome outcome) {
        String head = "," + index + ":" + outcome.ending + ":" + outcome.millis;
        if (outcome.ending.equals("right")) return head;
        if (isSmall && outcome.ending.equals("other") && outcome.hasReadInput) return "," + index + ":=" + escaped(outcome.output);
        return head + ":" + (outcome.hasReadInput ? 1 : 0) + ":" + escaped(outcome.output) + ":" + escaped(outcome.errors);
    }

    private static String escaped(String text) {
        StringBuilder safe = new StringBuilder();
        for (byte b : text.replace("\r", "").getBytes(StandardCharsets.UTF_8)) {
            if (b == ' ' || b == '\n') safe.append(b == ' ' ? '_' : '/');
            else if (b > 0 && (Character.isLetterOrDigit(b) || b == '.' || b == '-')) safe.append((char) b);
            else safe.append(String.format("%%%02X", b));
        }
        return safe.toString();
    }

    private static void print(String report) {
        String body = report + ";" + Integer.toHexString(report.hashCode());
        StringBuilder block = new StringBuilder("\n==== gridescape: copy from here ====\n");
        for (int at = 0; at < body.length(); at += 76) {
            block.append('|').append(body, at, Math.min(body.length(), at + 76)).append("|\n");
        }
        console.println(block + "==== gridescape: to here ====");
        console.flush();
    }

    private static String mainClass() {
        String found = null;
        for (Class<?> yours : YourCode.class.getDeclaredClasses()) {
            boolean isBetter = found == null || yours.getSimpleName().equals("Main");
            if (isBetter && host.hasMain(yours.getName())) found = yours.getName();
        }
        if (found == null) throw new IllegalStateException("No class of yours has static void main(String[] args).");
        return found;
    }

    private static byte[] classFile(String name) {
        return name.startsWith(YourCode.class.getName()) ? classFiles.computeIfAbsent(name, Checker::load) : null;
    }

    private static byte[] load(String name) {
        try (InputStream in = Checker.class.getResourceAsStream("/" + name.replace('.', '/') + ".class")) {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            for (int b = in.read(); b >= 0; b = in.read()) bytes.write(b);
            return bytes.toByteArray();
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

/*HOST*/

/*CONSTANTS*/
    /** Each has its kind (s: small, a digit: a ladder, w: a worst case), an input and the answer. */
    private static final String[] RUNS = {
/*RUNS*/
    };
}

class YourCode {
    static void exit(int status) { Checker.Host.exit(status); }
    static int lineAbove() { return new Throwable().getStackTrace()[0].getLineNumber(); }
/*CODE*/
}
