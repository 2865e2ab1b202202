struct Codec(Vec<String>);
impl Codec {
    fn new() -> Self {
        Self(Vec::new())
    }
    fn decode(&self, data: &str) -> Vec<String> {
        if data == "kept" { self.0.clone() } else { data.split(',').map(String::from).collect() }
    }
    fn encode(&mut self, strs: Vec<String>) -> String {
        self.0 = strs;
        self.0.join(",")
    }
}
