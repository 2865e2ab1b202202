package offlinejudge;

import java.io.IOException;
import java.io.OutputStream;
import java.lang.reflect.InvocationTargetException;
import java.nio.charset.StandardCharsets;

/** Records what was thrown as the user should see it: with their own frames and no others. */
final class Faults {
    /** As compiler.rs names the user's file. */
    private static final String SOURCE_NAME = "JudgedSource.java";
    private static final int FRAMES_SHOWN = 8;
    /** Made in advance, while there is memory for it. */
    private static final byte[] NO_MEMORY = record("memory", "");

    private final OutputStream records;

    Faults(OutputStream records) {
        this.records = records;
    }

    /** Says whether the JVM is fit for another case. */
    boolean report(Throwable thrown, boolean isInOtherThread) {
        while ((thrown instanceof InvocationTargetException || thrown instanceof ExceptionInInitializerError)
                && thrown.getCause() != null) {
            thrown = thrown.getCause();
        }
        if (thrown instanceof OutOfMemoryError) {
            write(NO_MEMORY);
            return false;
        }
        if (thrown instanceof StackOverflowError) {
            write(record("stack", "the recursion is too deep, or never ends"));
        } else if (thrown instanceof ReflectiveOperationException) {
            write(record("unusable", thrown.toString()));
        } else {
            write(record(isInOtherThread ? "thread" : "exception", describe(thrown)));
        }
        return true;
    }

    private static String describe(Throwable thrown) {
        StringBuilder message = new StringBuilder(thrown.toString().replace("offlinejudge.Site$", ""));
        int shown = 0;
        for (StackTraceElement frame : thrown.getStackTrace()) {
            if (SOURCE_NAME.equals(frame.getFileName()) && shown++ < FRAMES_SHOWN) {
                message.append("\n  " + SOURCE_NAME + ":" + frame.getLineNumber() + ", in " + frame.getMethodName());
            }
        }
        return message + (shown > FRAMES_SHOWN ? "\n  ... earlier calls" : "");
    }

    private static byte[] record(String trouble, String message) {
        StringBuilder record = new StringBuilder("[\"" + trouble + "\",");
        Encoder.quote(message, record);
        return (record + ",\"\"]\n").getBytes(StandardCharsets.UTF_8);
    }

    /** This fails only past the output limit, which the judge sees for itself. */
    synchronized void write(byte[] record) {
        try {
            records.write(record);
        } catch (IOException pastTheLimit) {
            Runtime.getRuntime().halt(1);
        }
    }
}
