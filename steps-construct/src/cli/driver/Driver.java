// Feeds cases of `n m k` and n rows to the class in StepsConstruct.java, and prints a line for each.
//
//     javac Driver.java StepsConstruct.java && java -Xms256m -Xmx256m Driver
//
// That is TopCoder's heap. With a larger one, Java collects garbage later and takes more memory.
//
// As on TopCoder, each case gets a new object of a newly loaded class, so static fields are reset
// too. What the solution prints goes to standard error.

import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.Arrays;
import java.util.Scanner;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;

class Driver {
    public static void main(String[] args) throws Exception {
        PrintStream answers = System.out;
        System.setOut(System.err);
        Scanner input = new Scanner(System.in);
        while (input.hasNextInt()) {
            String[] board = new String[input.nextInt()];
            input.nextInt();
            int k = input.nextInt();
            for (int row = 0; row < board.length; row++) board[row] = input.next();

            // Use a large stack: a search may recurse once for each of 3,000 steps.
            FutureTask<Object> walk = new FutureTask<>(() -> construct(board, k));
            new Thread(null, walk, "solution", 256 << 20).start();
            try {
                requireString(walk.get());
                answers.println(walk.get());
                answers.flush();
            } catch (ExecutionException failure) {
                crash(failure.getCause());
            }
        }
    }

    static Object construct(String[] board, int k) throws Exception {
        URL[] home = {StepsConstruct.class.getProtectionDomain().getCodeSource().getLocation()};
        try (URLClassLoader fresh = new URLClassLoader(home, ClassLoader.getSystemClassLoader().getParent())) {
            Class<?> solution = fresh.loadClass("StepsConstruct");
            Constructor<?> create = solution.getDeclaredConstructor();
            Method construct = solution.getDeclaredMethod("construct", String[].class, int.class);
            create.setAccessible(true);
            construct.setAccessible(true);
            return construct.invoke(create.newInstance(), board, k);
        }
    }

    // Ends the program with a hint, unless `walk` is a string.
    static void requireString(Object walk) {
        if (walk instanceof String) return;
        String value = walk == null ? "`null`" : "a value of type `" + walk.getClass().getSimpleName() + "`";
        System.err.println("hint: `construct` returned " + value + " where it must return `\"\"` or a walk, as a string");
        System.exit(1);
    }

    // Prints what the solution threw, without the calls that led from the driver to the solution.
    static void crash(Throwable thrown) {
        if (thrown instanceof InvocationTargetException) thrown = thrown.getCause();
        for (Throwable cause = thrown; cause != null; cause = cause.getCause()) {
            StackTraceElement[] calls = cause.getStackTrace();
            int kept = calls.length;
            while (kept > 0 && !calls[kept - 1].getClassName().startsWith("StepsConstruct")) kept--;
            cause.setStackTrace(Arrays.copyOf(calls, kept));
        }
        thrown.printStackTrace();
        System.exit(1);
    }
}
