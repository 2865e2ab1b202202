//! The compilers and interpreters, each found on first use.

use std::any::{Any, TypeId};
use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use crate::base::cache::Cache;
use crate::base::error::Result;

pub trait Tool: Any + Send + Sync + Sized {
    fn find(cache: &Cache) -> Result<Self>;
}

type Found = Arc<OnceLock<Result<Arc<dyn Any + Send + Sync>>>>;

pub struct Toolbox {
    cache: Cache,
    found: Mutex<HashMap<TypeId, Found>>,
}

impl Toolbox {
    pub fn new(cache: Cache) -> Self {
        Self { cache, found: Mutex::default() }
    }

    pub fn cache(&self) -> &Cache {
        &self.cache
    }

    pub(super) fn get<T: Tool>(&self) -> Result<Arc<T>> {
        let mut all = self.found.lock().unwrap_or_else(PoisonError::into_inner);
        let slot = all.entry(TypeId::of::<T>()).or_default().clone();
        // Finding one tool must not hold up another.
        drop(all);
        let tool = slot.get_or_init(|| Ok(Arc::new(T::find(&self.cache)?))).clone()?;
        Ok(tool.downcast().expect("each slot holds its own type"))
    }
}
