//! Every star comes straight after a letter or a dot.

pub fn valid(_s: String, p: String) -> bool {
    !p.starts_with('*') && !p.contains("**")
}
