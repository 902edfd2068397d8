//! The page without a browser. `web/tests` has what needs one.

mod fronts;
mod games;
mod lab;
mod lesson;
mod playouts;
mod practice;
mod visitor;
