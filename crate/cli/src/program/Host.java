package gridescape;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.*;
import java.lang.reflect.*;
import java.net.*;
import java.nio.file.*;
import java.util.*;
import javax.tools.*;

/**
 * Compiles a learner's source, and runs it once or on input after input. Classes never become files
 * of their own, so any package and class name will do. A new class loader resets their statics.
 */
public final class Host {
    private static final String CLASSES = "classes";
    private static final int LONGEST_OUTPUT = 16 << 20;
    private static final int LONGEST_ERRORS = 8 << 10;

    /** The bytes of each class, the main class first. */
    private static final Map<String, byte[]> program = new LinkedHashMap<>();
    /** The run in progress, when the JVM is shared. */
    private static volatile Run current;

    private Host() {}

    public static void main(String[] args) throws Throwable {
        if (args[0].equals("compile")) {
            System.exit(Compiler.compile(read(args[1]), read(args[2])) ? 0 : 1);
        }
        try (DataInputStream in = new DataInputStream(new BufferedInputStream(new FileInputStream(CLASSES)))) {
            while (in.available() > 0) program.put(in.readUTF(), readBytes(in));
        }
        if (args[0].equals("once")) runMain();
        else serve();
    }

    /** Stands in for {@code System.exit}. */
    public static void exit(int status) {
        if (current == null) System.exit(status);
        current.end(status);
        throw new Error("exit");
    }

    private static void runMain() throws Throwable {
        try {
            Method main = mainMethod(program.keySet().iterator().next(), new Loader());
            main.setAccessible(true);
            main.invoke(null, (Object) new String[0]);
        } catch (InvocationTargetException wrapped) {
            throw withoutHostFrames(wrapped.getCause());
        } catch (ExceptionInInitializerError wrapped) {
            throw withoutHostFrames(wrapped.getCause());
        }
    }

    private static Throwable withoutHostFrames(Throwable error) {
        error.setStackTrace(Arrays.stream(error.getStackTrace())
            .filter(frame -> !frame.getClassName().matches("gridescape\\..*|.*\\.reflect\\..*|jdk\\.internal\\.misc\\..*"))
            .toArray(StackTraceElement[]::new));
        return error;
    }

    private static Method mainMethod(String name, ClassLoader loader) throws ReflectiveOperationException {
        Method main = Class.forName(name, false, loader).getDeclaredMethod("main", String[].class);
        if (!Modifier.isStatic(main.getModifiers())) throw new NoSuchMethodException();
        return main;
    }

    private static void serve() throws IOException, InterruptedException {
        DataInputStream requests = new DataInputStream(System.in);
        DataOutputStream replies = new DataOutputStream(new BufferedOutputStream(System.out));
        new Run(new byte[0], replies).end(0); // Ready.
        while (true) {
            current = new Run(readBytes(requests), replies);
            current.run();
        }
    }

    private static byte[] readBytes(DataInputStream in) throws IOException {
        byte[] bytes = new byte[in.readInt()];
        in.readFully(bytes);
        return bytes;
    }

    private static void writeBytes(DataOutputStream out, byte[] bytes) throws IOException {
        out.writeInt(bytes.length);
        out.write(bytes);
    }

    private static String read(String file) throws IOException {
        return new String(Files.readAllBytes(Paths.get(file)), UTF_8);
    }

    private static final class Loader extends ClassLoader {
        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            byte[] bytes = program.get(name);
            if (bytes == null) throw new ClassNotFoundException(name);
            return defineClass(name, bytes, 0, bytes.length);
        }
    }

    /** One input in a shared JVM. It ends as a JVM does: at an exit, or with its last thread. */
    private static final class Run {
        private final ByteArrayInputStream input;
        private final int inputLength;
        private final DataOutputStream replies;
        private final Sink output = new Sink(LONGEST_OUTPUT);
        private final Sink errors = new Sink(LONGEST_ERRORS);
        private volatile int status;
        private boolean hasEnded;

        Run(byte[] input, DataOutputStream replies) {
            this.input = new ByteArrayInputStream(input);
            this.inputLength = input.length;
            this.replies = replies;
        }

        void run() throws InterruptedException {
            System.setIn(input);
            System.setOut(new PrintStream(output));
            System.setErr(new PrintStream(errors));
            Set<Thread> before = threads();
            new Thread(this::runMainThread, "main").start();
            for (Set<Thread> left = threads(); !before.containsAll(left); left = threads()) {
                left.removeAll(before);
                for (Thread thread : left) thread.join();
            }
            end(status);
        }

        private void runMainThread() {
            try {
                runMain();
            } catch (Throwable error) {
                status = 1;
                error.printStackTrace();
            }
        }

        private static Set<Thread> threads() {
            Thread[] all = new Thread[Thread.activeCount() + 16];
            Set<Thread> threads = new HashSet<>(Arrays.asList(all).subList(0, Thread.enumerate(all)));
            threads.removeIf(Thread::isDaemon);
            return threads;
        }

        /** Replies once. What is printed after an exit is no part of the output. */
        synchronized void end(int exitStatus) {
            if (hasEnded) return;
            hasEnded = true;
            try {
                replies.writeInt(exitStatus);
                replies.writeInt(inputLength - input.available());
                writeBytes(replies, output.bytes.toByteArray());
                writeBytes(replies, errors.bytes.toByteArray());
                replies.flush();
            } catch (IOException closed) {
                Runtime.getRuntime().halt(1);
            }
        }

        /** Keeps what is written until it is past its limit. */
        private final class Sink extends OutputStream {
            private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            private final int limit;

            Sink(int limit) {
                this.limit = limit;
            }

            @Override
            public void write(int oneByte) {
                write(new byte[] {(byte) oneByte}, 0, 1);
            }

            @Override
            public void write(byte[] more, int offset, int length) {
                if (bytes.size() <= limit) bytes.write(more, offset, length);
                if (this == output && bytes.size() > limit) end(0);
            }
        }
    }

    private static final class Compiler {
        static boolean compile(String source, String fileName) throws IOException, URISyntaxException {
            PrintStream errors = new PrintStream(System.err, true, "UTF-8");
            JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
            if (compiler == null) {
                errors.println("The java on the PATH has no compiler. Put a JDK's bin folder first.");
                return false;
            }
            DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
            JavaFileManager files = new InMemory(compiler.getStandardFileManager(null, null, UTF_8));
            List<JavaFileObject> sources = Collections.singletonList(sourceFile(source, fileName));
            if (!compiler.getTask(null, files, diagnostics, null, null, sources).call()) {
                describe(diagnostics, source.split("\\R", -1), fileName, errors);
                return false;
            }
            Optional<String> main = mainClass(fileName);
            if (main.isPresent()) save(main.get());
            else errors.println(fileName + ": no class has public static void main(String[] args)");
            return main.isPresent();
        }

        private static JavaFileObject sourceFile(String source, String fileName) throws URISyntaxException {
            URI name = new URI("memory", null, "/" + fileName, null);
            return new SimpleJavaFileObject(name, JavaFileObject.Kind.SOURCE) {
                @Override
                public CharSequence getCharContent(boolean ignoreEncodingErrors) {
                    return source.replaceAll("\\b(java\\.lang\\.)?System\\.exit\\b", "gridescape.Host.exit");
                }

                @Override
                public boolean isNameCompatible(String className, Kind kind) {
                    return !className.endsWith("-info");
                }
            };
        }

        private static void describe(
                DiagnosticCollector<JavaFileObject> all, String[] lines, String fileName, PrintStream errors) {
            for (Diagnostic<?> diagnostic : all.getDiagnostics()) {
                if (diagnostic.getKind() != Diagnostic.Kind.ERROR) continue;
                int line = (int) diagnostic.getLineNumber();
                errors.println(fileName + ":" + line + ": " + diagnostic.getMessage(null));
                if (line >= 1 && line <= lines.length) errors.println(lines[line - 1]);
            }
        }

        /** Of several, the one that the file is named after, and then Main. */
        private static Optional<String> mainClass(String fileName) {
            Comparator<String> rank = Comparator.comparing((String name) -> {
                String simpleName = name.substring(name.lastIndexOf('.') + 1);
                return fileName.equals(simpleName + ".java") ? 0 : simpleName.equals("Main") ? 1 : 2;
            });
            return program.keySet().stream().filter(Compiler::hasMain).min(rank);
        }

        private static boolean hasMain(String name) {
            try {
                return mainMethod(name, new Loader()) != null;
            } catch (ReflectiveOperationException none) {
                return false;
            }
        }

        private static void save(String mainClass) throws IOException {
            Set<String> names = new LinkedHashSet<>(Collections.singleton(mainClass));
            names.addAll(program.keySet());
            try (DataOutputStream out = new DataOutputStream(new FileOutputStream(CLASSES))) {
                for (String name : names) {
                    out.writeUTF(name);
                    writeBytes(out, program.get(name));
                }
            }
        }
    }

    /** Puts each compiled class into the program. */
    private static final class InMemory extends ForwardingJavaFileManager<JavaFileManager> {
        InMemory(JavaFileManager standard) {
            super(standard);
        }

        @Override
        public JavaFileObject getJavaFileForOutput(
                Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
            return new SimpleJavaFileObject(URI.create("memory:///class"), kind) {
                @Override
                public OutputStream openOutputStream() {
                    return new ByteArrayOutputStream() {
                        @Override
                        public void close() {
                            program.put(name, toByteArray());
                        }
                    };
                }
            };
        }
    }
}
