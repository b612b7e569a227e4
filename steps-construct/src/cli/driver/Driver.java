// Feeds cases of `n m k` and n rows to the class in StepsConstruct.java, and prints a line for each.
//
//     javac Driver.java StepsConstruct.java && java Driver
//
// As on TopCoder, each case gets a new object of a newly loaded class, so static fields are reset
// too. What the solution prints goes to standard error.

import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.Scanner;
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
            answers.println(walk.get());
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
}
