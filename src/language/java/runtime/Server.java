package offlinejudge;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.RandomAccessFile;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Queue;

/**
 * A resident server, as run/protocol.rs has it. A case that loads the solution's classes afresh
 * starts with fresh statics. Its arguments are the folder of those classes, and then any for a
 * program's {@code main}.
 */
public final class Server {
    private static final int CONTROL_FD = 3;
    private static final int RECORDS_FD = 4;
    private static final int CALLS_FD = 5;
    private static final int STAY = 2;
    private static final long MOST_STACK_BYTES = 256 << 20;
    private static final long OWN_HEAP_BYTES = 4 << 20;

    private final Plan plan = new Plan(System.getenv("OFFLINE_JUDGE_PLAN"));
    private final long memoryBytes = Long.parseLong(System.getenv("OFFLINE_JUDGE_MEMORY_BYTES"));
    private final Faults faults = new Faults(new FileOutputStream(descriptor(RECORDS_FD)));
    private final Map<String, byte[]> classFiles = new HashMap<>();
    private final String[] arguments;
    private final ByteBuffer callsBegun;
    private Loader loader = new Loader();
    // A solution may close these, and the next case still needs them.
    private final InputStream stdin = new FileInputStream(FileDescriptor.in) {
        @Override
        public void close() {}
    };
    private final OutputStream stdout = new KeptOpen(FileDescriptor.out);
    private final OutputStream stderr = new KeptOpen(FileDescriptor.err);

    private Server(String[] arguments) throws IOException, ReflectiveOperationException {
        this.arguments = arguments;
        if (!plan.text("kind").equals("design")) {
            callsBegun = null;
            return;
        }
        try (RandomAccessFile file = new RandomAccessFile("/dev/fd/" + CALLS_FD, "rw")) {
            callsBegun = file.getChannel().map(FileChannel.MapMode.READ_WRITE, 0, 8).order(ByteOrder.nativeOrder());
        }
    }

    public static void main(String[] arguments) throws Exception {
        Server server = new Server(arguments);
        if (System.getenv("OFFLINE_JUDGE_ALONE") != null) {
            server.serve(false);
            System.exit(0);
        }
        InputStream requests = new FileInputStream(descriptor(CONTROL_FD));
        OutputStream replies = new FileOutputStream(descriptor(CONTROL_FD));
        long pid = ProcessHandle.current().pid();
        for (int request = requests.read(); request >= 0; request = requests.read()) {
            replies.write(words(pid));
            replies.write(server.serve(request == STAY));
        }
        Runtime.getRuntime().halt(0);
    }

    private static FileDescriptor descriptor(int number) throws ReflectiveOperationException {
        Constructor<FileDescriptor> constructor = FileDescriptor.class.getDeclaredConstructor(int.class);
        constructor.setAccessible(true);
        return constructor.newInstance(number);
    }

    private static byte[] words(long... values) {
        ByteBuffer bytes = ByteBuffer.allocate(8 * values.length).order(ByteOrder.LITTLE_ENDIAN);
        for (long value : values) {
            bytes.putLong(value);
        }
        return bytes.array();
    }

    private static long heapInUse() {
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }

    /** Runs one case, and gives the reply. */
    private byte[] serve(boolean stays) throws InterruptedException {
        long started = System.nanoTime();
        long heapBefore = heapInUse();
        // Each print is a write, as it is on the sites.
        System.setIn(new BufferedInputStream(stdin));
        System.setOut(new PrintStream(new BufferedOutputStream(stdout), true, StandardCharsets.UTF_8));
        System.setErr(new PrintStream(stderr, true, StandardCharsets.UTF_8));
        Threads threads = new Threads();
        new Thread(threads, threads, "main", Math.min(memoryBytes, MOST_STACK_BYTES)).start();
        threads.awaitAll();
        System.out.flush();
        if (plan.flag("exits")) {
            // Only this runs a program's shutdown hooks, which may flush its output.
            System.exit(threads.status);
        }
        if (threads.activeCount() > 0 || !FileDescriptor.out.valid() || !FileDescriptor.in.valid()) {
            Runtime.getRuntime().halt(threads.status);
        }
        long kept = Math.min(Math.max(heapInUse() - heapBefore, 0), memoryBytes);
        byte[] reply = words(threads.status << 8, (System.nanoTime() - started) / 1000, kept >> 10);
        if (!stays && !unload()) {
            Runtime.getRuntime().halt(threads.status);
        }
        return reply;
    }

    /**
     * Drops the solution's classes, and says whether that frees the heap. A shutdown hook, for one,
     * keeps them with their statics, and the next case would run out of memory.
     */
    private boolean unload() {
        loader = new Loader();
        long tolerated = OWN_HEAP_BYTES + memoryBytes / 32;
        if (heapInUse() > tolerated) {
            System.gc();
        }
        return heapInUse() <= tolerated;
    }

    private void runCase() throws IOException, ReflectiveOperationException {
        Class<?> solution = loader.loadClass(plan.text("class"));
        if (plan.text("kind").equals("program")) {
            runMain(solution);
            return;
        }
        // A case lets go of its input, so nothing here may keep it.
        for (Queue<String> inputs = readInputs(); !inputs.isEmpty(); ) {
            Case calls = new Case(plan, solution, inputs.remove());
            faults.write(calls.run(callsBegun).getBytes(StandardCharsets.UTF_8));
        }
    }

    private static Queue<String> readInputs() throws IOException {
        String text = new String(System.in.readAllBytes(), StandardCharsets.UTF_8);
        return new ArrayDeque<>(Arrays.asList(text.split("\n")));
    }

    /** Since Java 25, {@code main} need not be static or take arguments. */
    private void runMain(Class<?> program) throws ReflectiveOperationException {
        Method main;
        Object[] given = {Arrays.copyOfRange(arguments, 1, arguments.length)};
        try {
            main = program.getDeclaredMethod("main", String[].class);
        } catch (NoSuchMethodException takesNothing) {
            main = program.getDeclaredMethod("main");
            given = new Object[0];
        }
        main.setAccessible(true);
        boolean isStatic = Modifier.isStatic(main.getModifiers());
        main.invoke(isStatic ? null : Case.plainConstructor(program).newInstance(), given);
    }

    /** A case's threads. The first runs this. */
    private final class Threads extends ThreadGroup implements Runnable {
        volatile int status;

        Threads() {
            super("case");
        }

        @Override
        public void run() {
            try {
                runCase();
            } catch (Throwable thrown) {
                status = 1;
                report(thrown, false);
            }
        }

        @Override
        public void uncaughtException(Thread thread, Throwable thrown) {
            report(thrown, true);
        }

        private void report(Throwable thrown, boolean isInOtherThread) {
            if (!faults.report(thrown, isInOtherThread)) {
                Runtime.getRuntime().halt(1);
            }
        }

        /** As the JVM would, it waits for all but daemons. A function's case ends when it returns. */
        void awaitAll() throws InterruptedException {
            boolean isProgram = plan.text("kind").equals("program");
            for (boolean found = true; found; ) {
                found = false;
                Thread[] live = new Thread[activeCount() + 16];
                for (Thread thread : Arrays.copyOf(live, enumerate(live))) {
                    if (!thread.isDaemon() && (isProgram || thread.getName().equals("main"))) {
                        thread.join();
                        found = true;
                    }
                }
            }
        }
    }

    private final class Loader extends ClassLoader {
        Loader() {
            super(Server.class.getClassLoader());
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            if (!classFiles.containsKey(name)) {
                try (InputStream file = new FileInputStream(arguments[0] + "/" + name + ".class")) {
                    classFiles.put(name, file.readAllBytes());
                } catch (IOException error) {
                    throw new ClassNotFoundException(name, error);
                }
            }
            byte[] bytes = classFiles.get(name);
            return defineClass(name, bytes, 0, bytes.length);
        }
    }

    private static final class KeptOpen extends FileOutputStream {
        KeptOpen(FileDescriptor descriptor) {
            super(descriptor);
        }

        @Override
        public void close() {}
    }
}
