//! One case as a generated `main` sees it: calls to read, time and answer.

use std::io::Read;
use std::sync::{LazyLock, Mutex};
use std::time::{Duration, Instant};

use super::server::{self, CallCounter};
use super::wire::{ArgumentReader, Decode, Encode};

/// The cases of a batch that are yet to be answered, the next one last.
static PENDING: Mutex<Vec<Vec<u8>>> = Mutex::new(Vec::new());

fn next_input() -> Vec<u8> {
    let mut pending = PENDING.lock().expect("nothing panics with this lock");
    pending.pop().unwrap_or_else(|| {
        let mut input = Vec::new();
        std::io::stdin().read_to_end(&mut input).expect("the judge's input is readable");
        if input.contains(&b'\n') {
            pending.extend(input.rsplit(|&byte| byte == b'\n').map(<[u8]>::to_vec));
        }
        pending.pop().unwrap_or(input)
    })
}

pub struct Case {
    /// The number of the first call's method.
    pub method: usize,
    reader: ArgumentReader,
    record: Vec<u8>,
    counter: Option<&'static CallCounter>,
    calls: u64,
    started: Instant,
    spent: Duration,
}

impl Case {
    pub fn of_one_call() -> &'static mut Self {
        Self::begin(None)
    }

    pub fn of_many_calls() -> &'static mut Self {
        static COUNTER: LazyLock<CallCounter> = LazyLock::new(CallCounter::open);
        Self::begin(Some(&COUNTER))
    }

    /// Waits for a case, and steps to the arguments of its first call.
    #[inline(never)]
    fn begin(counter: Option<&'static CallCounter>) -> &'static mut Self {
        server::serve();
        let mut case = Self {
            method: 0,
            reader: ArgumentReader::new(next_input()),
            record: br#"["answer",["#.to_vec(),
            counter,
            calls: 0,
            started: Instant::now(),
            spent: Duration::ZERO,
        };
        case.reader.eat(b'[');
        case.method = case.next_call().unwrap_or(0);
        Box::leak(Box::new(case))
    }

    /// The number of the method to call next, if a call is left.
    #[inline(never)]
    pub fn next_call(&mut self) -> Option<usize> {
        if self.calls > 0 {
            self.reader.eat(b']');
        }
        if !self.reader.next_item() {
            return None;
        }
        self.calls += 1;
        if let Some(counter) = &self.counter {
            counter.set(self.calls);
        }
        self.reader.eat(b'[');
        Some(usize::decode(&mut self.reader))
    }

    pub fn argument<T: Decode>(&mut self) -> T {
        self.reader.item()
    }

    pub fn argument_like<T: Decode>(&mut self, _: &T) -> T {
        self.argument()
    }

    /// From now on, results say which of the arguments' nodes they hold.
    pub fn track_nodes(&self) {
        super::links::track(&self.reader.nodes);
    }

    #[inline(never)]
    pub fn start(&mut self) {
        self.reader.nodes = Default::default();
        if self.counter.is_none() {
            self.reader.release();
        }
        self.started = Instant::now();
    }

    #[inline(never)]
    pub fn stop(&mut self) {
        self.spent += self.started.elapsed();
    }

    #[inline(never)]
    pub fn result(&mut self, value: &dyn Encode) {
        if self.record.last() != Some(&b'[') {
            self.record.push(b',');
        }
        value.encode(&mut self.record);
    }

    /// Returns only where the process has another case.
    #[inline(never)]
    pub fn finish(&mut self) {
        self.record.extend(b"],");
        self.spent.as_nanos().encode(&mut self.record);
        self.record.extend(b"]\n");
        server::write_record(&std::mem::take(&mut self.record));
        self.reader.release();
        if PENDING.lock().is_ok_and(|pending| pending.is_empty()) {
            server::end_case();
        }
    }
}

/// A value that one method returned is passed as the next takes it: whole, or borrowed.
pub trait Pass<T> {
    fn pass(self) -> T;
}

impl<T> Pass<T> for T {
    fn pass(self) -> T {
        self
    }
}

impl Pass<&str> for String {
    fn pass(self) -> &'static str {
        self.leak()
    }
}
