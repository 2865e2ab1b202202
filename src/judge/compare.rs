//! Whether an answer is the expected one, and where it first is not.

pub mod tokens;
mod unordered;

use crate::base::names::counted;
use crate::model::types::Type;
use crate::model::value::Value;
use crate::store::fixture::Order;

pub const DEFAULT_TOLERANCE: f64 = 1e-5;

/// What a fixture says of how answers are compared.
#[derive(Clone, Copy)]
pub struct Rules {
    pub order: Order,
    pub tolerance: Option<f64>,
}

#[derive(Clone, Copy)]
pub struct Comparison {
    /// How many levels of lists, from the outside, may be in any order.
    free_levels: usize,
    tolerance: f64,
}

#[derive(Debug, Default)]
pub struct Difference {
    /// The first place where the two differ, in words.
    pub summary: String,
    /// Where order is free: the items that the answer lacks, and those it has too many of.
    pub missing: Vec<Value>,
    pub surplus: Vec<Value>,
}

impl From<String> for Difference {
    fn from(summary: String) -> Self {
        Self { summary, ..Self::default() }
    }
}

impl Rules {
    /// How two values of this type are compared.
    pub fn comparison(self, ty: &Type) -> Comparison {
        fn levels(ty: &Type) -> usize {
            match ty {
                Type::List(item) => levels(item).saturating_add(1),
                Type::Node(shape) if !shape.has_fixed_order() => 1,
                Type::Any => usize::MAX,
                _ => 0,
            }
        }
        let free_levels = match self.order {
            Order::Lines | Order::Exact => 0,
            Order::Any => levels(ty).min(1),
            Order::AnyDeep => levels(ty),
        };
        Comparison { free_levels, tolerance: self.tolerance.unwrap_or(DEFAULT_TOLERANCE) }
    }
}

impl Comparison {
    /// The value with every list whose order is free sorted.
    pub fn canonical(self, value: &Value) -> Value {
        if self.free_levels == 0 || !value.is_list() {
            return value.clone();
        }
        self.sorted_items(value).into_iter().collect()
    }

    fn sorted_items(self, list: &Value) -> Vec<Value> {
        let mut items: Vec<_> = list.items().map(|item| self.inner().canonical(&item)).collect();
        items.sort_by(Value::order);
        items
    }

    pub fn difference(self, expected: &Value, actual: &Value) -> Option<Difference> {
        if expected == actual {
            return None;
        }
        if self.free_levels > 0 && expected.is_list() && actual.is_list() {
            let [expected, actual] = [expected, actual].map(|list| self.sorted_items(list));
            return unordered::difference(self.inner(), &expected, &actual);
        }
        (!self.matches(expected, actual))
            .then(|| self.locate(expected, actual, String::new()).into())
    }

    fn inner(self) -> Self {
        Self { free_levels: self.free_levels.saturating_sub(1), ..self }
    }

    /// Both values must be canonical.
    fn matches(self, expected: &Value, actual: &Value) -> bool {
        match (expected, actual) {
            _ if expected == actual => true,
            (Value::List(a), Value::List(b)) if a.items().len() != b.items().len() => false,
            (Value::List(_), Value::List(_)) if self.free_levels > 0 => {
                unordered::difference(self.inner(), &expected.to_vec(), &actual.to_vec()).is_none()
            }
            (Value::List(expected), Value::List(actual)) => {
                expected.items().zip(actual.items()).all(|(e, a)| self.matches(&e, &a))
            }
            (&Value::Float(expected), _) => {
                actual.as_float().is_some_and(|actual| is_close(expected, actual, self.tolerance))
            }
            (&Value::Int(int), &Value::Float(float)) => {
                float.fract() == 0.0 && float as i128 == int
            }
            _ => false,
        }
    }

    fn match_in_order(self, expected: &[Value], actual: &[Value]) -> bool {
        expected.len() == actual.len()
            && expected.iter().zip(actual).all(|(e, a)| self.matches(e, a))
    }

    /// Says where two values that do not match first differ.
    fn locate(self, expected: &Value, actual: &Value, path: String) -> String {
        let at = if path.is_empty() { String::new() } else { format!("at {path}: ") };
        match (expected, actual) {
            (Value::List(expected), Value::List(actual)) => {
                let mut pairs = expected.items().zip(actual.items()).enumerate();
                match pairs.find(|(_, (e, a))| !self.matches(e, a)) {
                    Some((index, (e, a))) => self.locate(&e, &a, format!("{path}[{index}]")),
                    None => {
                        let wanted = counted(expected.items().len(), "item");
                        format!("{at}expected {wanted}, got {}", actual.items().len())
                    }
                }
            }
            (Value::Str(expected), Value::Str(actual)) if expected.len().max(actual.len()) > 40 => {
                let index =
                    expected.chars().zip(actual.chars()).take_while(|(e, a)| e == a).count();
                let from_there =
                    |text: &str| Value::from(String::from_iter(text.chars().skip(index).take(20)));
                let (expected, actual) = (from_there(expected), from_there(actual));
                format!("{at}from character {index}, expected {expected}, got {actual}")
            }
            (Value::Float(_), Value::Float(_)) => {
                format!("{at}expected {expected}, got {actual} (tolerance {:e})", self.tolerance)
            }
            _ => format!("{at}expected {}, got {}", expected.brief(60), actual.brief(60)),
        }
    }
}

/// Within the tolerance, absolute or relative. NaN and the infinities match only themselves.
fn is_close(expected: f64, actual: f64, tolerance: f64) -> bool {
    if !(expected.is_finite() && actual.is_finite()) {
        return expected == actual || expected.is_nan() && actual.is_nan();
    }
    (expected - actual).abs() <= tolerance * expected.abs().max(1.0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::json;
    use crate::model::nodes::NodeShape;

    fn differs(order: Order, ty: &Type, expected: &str, actual: &str) -> Option<Difference> {
        let [expected, actual] = [expected, actual].map(|text| json::parse(text).unwrap());
        Rules { order, tolerance: None }.comparison(ty).difference(&expected, &actual)
    }

    fn agrees(order: Order, expected: &str, actual: &str) -> bool {
        differs(order, &Type::Any, expected, actual).is_none()
    }

    #[test]
    fn any_order_frees_the_outer_level_and_deep_frees_all() {
        let expected = r#"[["a","a","b"],["aa","b"]]"#;
        assert!(agrees(Order::Any, expected, r#"[["aa","b"],["a","a","b"]]"#));
        assert!(!agrees(Order::Any, expected, r#"[["a","a","b"],["b","aa"]]"#));
        assert!(agrees(Order::AnyDeep, expected, r#"[["b","aa"],["a","b","a"]]"#));
        assert!(!agrees(Order::Exact, "[1,2]", "[2,1]"));
    }

    #[test]
    fn repeats_count() {
        let found = differs(Order::Any, &Type::Any, "[1,1,2]", "[2,1,2]").unwrap();
        assert_eq!((found.missing, found.surplus), (vec![Value::Int(1)], vec![Value::Int(2)]));
    }

    #[test]
    fn a_tree_keeps_its_shape_in_any_order() {
        let trees = Type::list_of(Type::Node(NodeShape::Tree));
        assert!(differs(Order::AnyDeep, &trees, "[[1,2,3],[4]]", "[[4],[1,2,3]]").is_none());
        assert!(differs(Order::AnyDeep, &trees, "[[1,2,3]]", "[[1,3,2]]").is_some());
        assert!(differs(Order::Any, &Type::Node(NodeShape::Tree), "[1,2,3]", "[1,3,2]").is_some());
    }

    #[test]
    fn tolerance_is_for_floats_only() {
        assert!(agrees(Order::Exact, "[1.0, 1e9]", "[1.000009, 1000009000.0]"));
        for wrong in ["1.00002", "NaN", "Infinity"] {
            assert!(!agrees(Order::Exact, "1.0", wrong), "{wrong}");
        }
        assert!(!agrees(Order::Exact, "Infinity", "1.0"));
        assert!(!agrees(Order::Exact, "9007199254740993", "9007199254740992"));
    }

    #[test]
    fn floats_in_any_order_pair_up_even_when_sorting_misleads() {
        assert!(agrees(Order::Any, "[[1.0,5.0],[1.000001,3.0]]", "[[1.000002,5.0],[1.0,3.0]]"));
        assert!(!agrees(Order::Any, "[[1.0,5.0],[1.0,3.0]]", "[[1.0,5.0],[1.000001,5.0]]"));
    }

    #[test]
    fn the_first_difference_is_named() {
        let summary = |e, a| differs(Order::Exact, &Type::Any, e, a).unwrap().summary;
        assert_eq!(summary("[[1],[2,3]]", "[[1],[2,4]]"), "at [1][1]: expected 3, got 4");
        assert_eq!(summary("[1,2]", "[1]"), "expected 2 items, got 1");
    }
}
