//! Every solution of the library as a module, for the editor and clippy.

// The sites choose the signatures, and nothing here calls a program's `main`.
#![allow(dead_code, clippy::ptr_arg)]

#[path = "../../src/model/choices.rs"]
pub mod choices;
#[path = "../../src/language/rust/runtime/nodes.rs"]
pub mod nodes;
#[path = "../../src/language/rust/runtime/site_types.rs"]
pub mod site_types;

// The judge rewrites the lines from here...
#[path = "."]
pub mod alien_dictionary {
    #[path = "alien_dictionary/check.rs"]
    pub mod check;
    #[path = "alien_dictionary/generate.rs"]
    pub mod generate;
    #[path = "alien_dictionary.rs"]
    pub mod main;
    #[path = "alien_dictionary/wrong.rs"]
    pub mod wrong;
    #[allow(unused_imports)]
    pub use main::*;
}
#[path = "."]
pub mod best_time_to_buy_and_sell_stock {
    #[path = "best_time_to_buy_and_sell_stock/brute.rs"]
    pub mod brute;
    #[path = "best_time_to_buy_and_sell_stock.rs"]
    pub mod main;
    #[path = "best_time_to_buy_and_sell_stock/wrong.rs"]
    pub mod wrong;
    #[allow(unused_imports)]
    pub use main::*;
}
#[path = "."]
pub mod binary_tree_level_order_traversal {
    #[path = "binary_tree_level_order_traversal/brute.rs"]
    pub mod brute;
    #[path = "binary_tree_level_order_traversal.rs"]
    pub mod main;
    #[allow(unused_imports)]
    pub use main::*;
}
#[path = "."]
pub mod binary_tree_maximum_path_sum {
    #[path = "binary_tree_maximum_path_sum/brute.rs"]
    pub mod brute;
    #[path = "binary_tree_maximum_path_sum.rs"]
    pub mod main;
    #[path = "binary_tree_maximum_path_sum/wrong.rs"]
    pub mod wrong;
    #[allow(unused_imports)]
    pub use main::*;
}
#[path = "."]
pub mod climbing_stairs {
    #[path = "climbing_stairs/brute.rs"]
    pub mod brute;
    #[path = "climbing_stairs.rs"]
    pub mod main;
    #[allow(unused_imports)]
    pub use main::*;
}
#[path = "."]
pub mod clone_graph {
    #[path = "clone_graph.rs"]
    pub mod main;
    #[path = "clone_graph/wrong.rs"]
    pub mod wrong;
    #[allow(unused_imports)]
    pub use main::*;
}
#[path = "."]
pub mod coin_change {
    #[path = "coin_change/brute.rs"]
    pub mod brute;
    #[path = "coin_change/generate.rs"]
    pub mod generate;
    #[path = "coin_change.rs"]
    pub mod main;
    #[path = "coin_change/wrong.rs"]
    pub mod wrong;
    #[allow(unused_imports)]
    pub use main::*;
}
#[path = "."]
pub mod combination_sum {
    #[path = "combination_sum/brute.rs"]
    pub mod brute;
    #[path = "combination_sum.rs"]
    pub mod main;
    #[path = "combination_sum/valid.rs"]
    pub mod valid;
    #[path = "combination_sum/wrong.rs"]
    pub mod wrong;
    #[allow(unused_imports)]
    pub use main::*;
}
#[path = "."]
pub mod construct_binary_tree_from_preorder_and_inorder_traversal {
    #[path = "construct_binary_tree_from_preorder_and_inorder_traversal/brute.rs"]
    pub mod brute;
    #[path = "construct_binary_tree_from_preorder_and_inorder_traversal/generate.rs"]
    pub mod generate;
    #[path = "construct_binary_tree_from_preorder_and_inorder_traversal.rs"]
    pub mod main;
    #[path = "construct_binary_tree_from_preorder_and_inorder_traversal/valid.rs"]
    pub mod valid;
    #[allow(unused_imports)]
    pub use main::*;
}
#[path = "."]
pub mod container_with_most_water {
    #[path = "container_with_most_water/brute.rs"]
    pub mod brute;
    #[path = "container_with_most_water.rs"]
    pub mod main;
    #[path = "container_with_most_water/wrong.rs"]
    pub mod wrong;
    #[allow(unused_imports)]
    pub use main::*;
}
#[path = "."]
pub mod contains_duplicate {
    #[path = "contains_duplicate/brute.rs"]
    pub mod brute;
    #[path = "contains_duplicate.rs"]
    pub mod main;
    #[path = "contains_duplicate/wrong.rs"]
    pub mod wrong;
    #[allow(unused_imports)]
    pub use main::*;
}
#[path = "."]
pub mod count_inversions {
    #[path = "count_inversions/generate.rs"]
    pub mod generate;
    #[path = "count_inversions.rs"]
    pub mod main;
    #[allow(unused_imports)]
    pub use main::*;
}
#[path = "."]
pub mod counting_bits {
    #[path = "counting_bits/brute.rs"]
    pub mod brute;
    #[path = "counting_bits.rs"]
    pub mod main;
    #[allow(unused_imports)]
    pub use main::*;
}
#[path = "."]
pub mod course_schedule {
    #[path = "course_schedule/brute.rs"]
    pub mod brute;
    #[path = "course_schedule/generate.rs"]
    pub mod generate;
    #[path = "course_schedule.rs"]
    pub mod main;
    #[path = "course_schedule/wrong.rs"]
    pub mod wrong;
    #[allow(unused_imports)]
    pub use main::*;
}
#[path = "."]
pub mod decode_ways {
    #[path = "decode_ways/brute.rs"]
    pub mod brute;
    #[path = "decode_ways/generate.rs"]
    pub mod generate;
    #[path = "decode_ways.rs"]
    pub mod main;
    #[path = "decode_ways/valid.rs"]
    pub mod valid;
    #[path = "decode_ways/wrong.rs"]
    pub mod wrong;
    #[allow(unused_imports)]
    pub use main::*;
}
#[path = "."]
pub mod design_add_and_search_words_data_structure {
    #[path = "design_add_and_search_words_data_structure/brute.rs"]
    pub mod brute;
    #[path = "design_add_and_search_words_data_structure/generate.rs"]
    pub mod generate;
    #[path = "design_add_and_search_words_data_structure.rs"]
    pub mod main;
    #[path = "design_add_and_search_words_data_structure/valid.rs"]
    pub mod valid;
    #[allow(unused_imports)]
    pub use main::*;
}
#[path = "."]
pub mod encode_and_decode_strings {
    #[path = "encode_and_decode_strings.rs"]
    pub mod main;
    #[path = "encode_and_decode_strings/wrong.rs"]
    pub mod wrong;
    #[allow(unused_imports)]
    pub use main::*;
}
#[path = "."]
pub mod find_median_from_data_stream {
    #[path = "find_median_from_data_stream/brute.rs"]
    pub mod brute;
    #[path = "find_median_from_data_stream/generate.rs"]
    pub mod generate;
    #[path = "find_median_from_data_stream.rs"]
    pub mod main;
    #[path = "find_median_from_data_stream/valid.rs"]
    pub mod valid;
    #[allow(unused_imports)]
    pub use main::*;
}
#[path = "."]
pub mod find_minimum_in_rotated_sorted_array {
    #[path = "find_minimum_in_rotated_sorted_array/brute.rs"]
    pub mod brute;
    #[path = "find_minimum_in_rotated_sorted_array/generate.rs"]
    pub mod generate;
    #[path = "find_minimum_in_rotated_sorted_array.rs"]
    pub mod main;
    #[path = "find_minimum_in_rotated_sorted_array/valid.rs"]
    pub mod valid;
    #[path = "find_minimum_in_rotated_sorted_array/wrong.rs"]
    pub mod wrong;
    #[allow(unused_imports)]
    pub use main::*;
}
#[path = "."]
pub mod graph_valid_tree {
    #[path = "graph_valid_tree/brute.rs"]
    pub mod brute;
    #[path = "graph_valid_tree/generate.rs"]
    pub mod generate;
    #[path = "graph_valid_tree.rs"]
    pub mod main;
    #[path = "graph_valid_tree/wrong.rs"]
    pub mod wrong;
    #[allow(unused_imports)]
    pub use main::*;
}
#[path = "."]
pub mod group_anagrams {
    #[path = "group_anagrams/brute.rs"]
    pub mod brute;
    #[path = "group_anagrams.rs"]
    pub mod main;
    #[path = "group_anagrams/wrong.rs"]
    pub mod wrong;
    #[allow(unused_imports)]
    pub use main::*;
}
#[path = "."]
pub mod house_robber {
    #[path = "house_robber/brute.rs"]
    pub mod brute;
    #[path = "house_robber.rs"]
    pub mod main;
    #[path = "house_robber/wrong.rs"]
    pub mod wrong;
    #[allow(unused_imports)]
    pub use main::*;
}
#[path = "."]
pub mod house_robber_ii {
    #[path = "house_robber_ii/brute.rs"]
    pub mod brute;
    #[path = "house_robber_ii.rs"]
    pub mod main;
    #[path = "house_robber_ii/wrong.rs"]
    pub mod wrong;
    #[allow(unused_imports)]
    pub use main::*;
}
#[path = "."]
pub mod implement_trie_prefix_tree {
    #[path = "implement_trie_prefix_tree/brute.rs"]
    pub mod brute;
    #[path = "implement_trie_prefix_tree/generate.rs"]
    pub mod generate;
    #[path = "implement_trie_prefix_tree.rs"]
    pub mod main;
    #[path = "implement_trie_prefix_tree/wrong.rs"]
    pub mod wrong;
    #[allow(unused_imports)]
    pub use main::*;
}
#[path = "injured_queen.rs"]
pub mod injured_queen;
#[path = "."]
pub mod insert_interval {
    #[path = "insert_interval/brute.rs"]
    pub mod brute;
    #[path = "insert_interval/generate.rs"]
    pub mod generate;
    #[path = "insert_interval.rs"]
    pub mod main;
    #[path = "insert_interval/valid.rs"]
    pub mod valid;
    #[allow(unused_imports)]
    pub use main::*;
}
#[path = "invert_binary_tree.rs"]
pub mod invert_binary_tree;
#[path = "."]
pub mod jump_game {
    #[path = "jump_game/brute.rs"]
    pub mod brute;
    #[path = "jump_game/generate.rs"]
    pub mod generate;
    #[path = "jump_game.rs"]
    pub mod main;
    #[path = "jump_game/wrong.rs"]
    pub mod wrong;
    #[allow(unused_imports)]
    pub use main::*;
}
#[path = "."]
pub mod kth_smallest_element_in_a_bst {
    #[path = "kth_smallest_element_in_a_bst/brute.rs"]
    pub mod brute;
    #[path = "kth_smallest_element_in_a_bst.rs"]
    pub mod main;
    #[allow(unused_imports)]
    pub use main::*;
}
#[path = "."]
pub mod linked_list_cycle {
    #[path = "linked_list_cycle/brute.rs"]
    pub mod brute;
    #[path = "linked_list_cycle.rs"]
    pub mod main;
    #[path = "linked_list_cycle/wrong.rs"]
    pub mod wrong;
    #[allow(unused_imports)]
    pub use main::*;
}
#[path = "."]
pub mod longest_common_subsequence {
    #[path = "longest_common_subsequence/brute.rs"]
    pub mod brute;
    #[path = "longest_common_subsequence.rs"]
    pub mod main;
    #[path = "longest_common_subsequence/wrong.rs"]
    pub mod wrong;
    #[allow(unused_imports)]
    pub use main::*;
}
#[path = "."]
pub mod longest_consecutive_sequence {
    #[path = "longest_consecutive_sequence/brute.rs"]
    pub mod brute;
    #[path = "longest_consecutive_sequence.rs"]
    pub mod main;
    #[path = "longest_consecutive_sequence/wrong.rs"]
    pub mod wrong;
    #[allow(unused_imports)]
    pub use main::*;
}
#[path = "."]
pub mod longest_increasing_subsequence {
    #[path = "longest_increasing_subsequence/brute.rs"]
    pub mod brute;
    #[path = "longest_increasing_subsequence.rs"]
    pub mod main;
    #[path = "longest_increasing_subsequence/wrong.rs"]
    pub mod wrong;
    #[allow(unused_imports)]
    pub use main::*;
}
#[path = "."]
pub mod longest_palindromic_substring {
    #[path = "longest_palindromic_substring/brute.rs"]
    pub mod brute;
    #[path = "longest_palindromic_substring/check.rs"]
    pub mod check;
    #[path = "longest_palindromic_substring.rs"]
    pub mod main;
    #[path = "longest_palindromic_substring/wrong.rs"]
    pub mod wrong;
    #[allow(unused_imports)]
    pub use main::*;
}
#[path = "."]
pub mod longest_repeating_character_replacement {
    #[path = "longest_repeating_character_replacement/brute.rs"]
    pub mod brute;
    #[path = "longest_repeating_character_replacement.rs"]
    pub mod main;
    #[allow(unused_imports)]
    pub use main::*;
}
#[path = "."]
pub mod longest_substring_without_repeating_characters {
    #[path = "longest_substring_without_repeating_characters/brute.rs"]
    pub mod brute;
    #[path = "longest_substring_without_repeating_characters.rs"]
    pub mod main;
    #[path = "longest_substring_without_repeating_characters/wrong.rs"]
    pub mod wrong;
    #[allow(unused_imports)]
    pub use main::*;
}
#[path = "."]
pub mod lowest_common_ancestor_of_a_binary_search_tree {
    #[path = "lowest_common_ancestor_of_a_binary_search_tree/brute.rs"]
    pub mod brute;
    #[path = "lowest_common_ancestor_of_a_binary_search_tree.rs"]
    pub mod main;
    #[path = "lowest_common_ancestor_of_a_binary_search_tree/wrong.rs"]
    pub mod wrong;
    #[allow(unused_imports)]
    pub use main::*;
}
#[path = "."]
pub mod lru_cache {
    #[path = "lru_cache/generate.rs"]
    pub mod generate;
    #[path = "lru_cache.rs"]
    pub mod main;
    #[allow(unused_imports)]
    pub use main::*;
}
#[path = "."]
pub mod maximum_depth_of_binary_tree {
    #[path = "maximum_depth_of_binary_tree/brute.rs"]
    pub mod brute;
    #[path = "maximum_depth_of_binary_tree.rs"]
    pub mod main;
    #[allow(unused_imports)]
    pub use main::*;
}
#[path = "."]
pub mod maximum_product_subarray {
    #[path = "maximum_product_subarray/brute.rs"]
    pub mod brute;
    #[path = "maximum_product_subarray/generate.rs"]
    pub mod generate;
    #[path = "maximum_product_subarray.rs"]
    pub mod main;
    #[path = "maximum_product_subarray/valid.rs"]
    pub mod valid;
    #[path = "maximum_product_subarray/wrong.rs"]
    pub mod wrong;
    #[allow(unused_imports)]
    pub use main::*;
}
#[path = "."]
pub mod maximum_subarray {
    #[path = "maximum_subarray/brute.rs"]
    pub mod brute;
    #[path = "maximum_subarray.rs"]
    pub mod main;
    #[path = "maximum_subarray/wrong.rs"]
    pub mod wrong;
    #[allow(unused_imports)]
    pub use main::*;
}
#[path = "."]
pub mod meeting_rooms {
    #[path = "meeting_rooms/brute.rs"]
    pub mod brute;
    #[path = "meeting_rooms/generate.rs"]
    pub mod generate;
    #[path = "meeting_rooms.rs"]
    pub mod main;
    #[path = "meeting_rooms/wrong.rs"]
    pub mod wrong;
    #[allow(unused_imports)]
    pub use main::*;
}
#[path = "."]
pub mod meeting_rooms_ii {
    #[path = "meeting_rooms_ii/brute.rs"]
    pub mod brute;
    #[path = "meeting_rooms_ii.rs"]
    pub mod main;
    #[path = "meeting_rooms_ii/wrong.rs"]
    pub mod wrong;
    #[allow(unused_imports)]
    pub use main::*;
}
#[path = "."]
pub mod merge_intervals {
    #[path = "merge_intervals/brute.rs"]
    pub mod brute;
    #[path = "merge_intervals/generate.rs"]
    pub mod generate;
    #[path = "merge_intervals.rs"]
    pub mod main;
    #[path = "merge_intervals/wrong.rs"]
    pub mod wrong;
    #[allow(unused_imports)]
    pub use main::*;
}
#[path = "."]
pub mod merge_k_sorted_lists {
    #[path = "merge_k_sorted_lists/brute.rs"]
    pub mod brute;
    #[path = "merge_k_sorted_lists.rs"]
    pub mod main;
    #[allow(unused_imports)]
    pub use main::*;
}
#[path = "."]
pub mod merge_two_sorted_lists {
    #[path = "merge_two_sorted_lists/brute.rs"]
    pub mod brute;
    #[path = "merge_two_sorted_lists.rs"]
    pub mod main;
    #[allow(unused_imports)]
    pub use main::*;
}
#[path = "."]
pub mod minimum_window_substring {
    #[path = "minimum_window_substring/brute.rs"]
    pub mod brute;
    #[path = "minimum_window_substring/check.rs"]
    pub mod check;
    #[path = "minimum_window_substring/generate.rs"]
    pub mod generate;
    #[path = "minimum_window_substring.rs"]
    pub mod main;
    #[allow(unused_imports)]
    pub use main::*;
}
#[path = "."]
pub mod missing_number {
    #[path = "missing_number/brute.rs"]
    pub mod brute;
    #[path = "missing_number.rs"]
    pub mod main;
    #[allow(unused_imports)]
    pub use main::*;
}
#[path = "n_queens.rs"]
pub mod n_queens;
#[path = "."]
pub mod n_queens_any {
    #[path = "n_queens_any/check.rs"]
    pub mod check;
    #[path = "n_queens_any.rs"]
    pub mod main;
    #[allow(unused_imports)]
    pub use main::*;
}
#[path = "n_queens_count.rs"]
pub mod n_queens_count;
#[path = "."]
pub mod non_overlapping_intervals {
    #[path = "non_overlapping_intervals/brute.rs"]
    pub mod brute;
    #[path = "non_overlapping_intervals.rs"]
    pub mod main;
    #[path = "non_overlapping_intervals/wrong.rs"]
    pub mod wrong;
    #[allow(unused_imports)]
    pub use main::*;
}
#[path = "."]
pub mod number_of_1_bits {
    #[path = "number_of_1_bits/brute.rs"]
    pub mod brute;
    #[path = "number_of_1_bits.rs"]
    pub mod main;
    #[allow(unused_imports)]
    pub use main::*;
}
#[path = "."]
pub mod number_of_connected_components_in_an_undirected_graph {
    #[path = "number_of_connected_components_in_an_undirected_graph/brute.rs"]
    pub mod brute;
    #[path = "number_of_connected_components_in_an_undirected_graph.rs"]
    pub mod main;
    #[path = "number_of_connected_components_in_an_undirected_graph/wrong.rs"]
    pub mod wrong;
    #[allow(unused_imports)]
    pub use main::*;
}
#[path = "."]
pub mod number_of_islands {
    #[path = "number_of_islands/brute.rs"]
    pub mod brute;
    #[path = "number_of_islands.rs"]
    pub mod main;
    #[path = "number_of_islands/wrong.rs"]
    pub mod wrong;
    #[allow(unused_imports)]
    pub use main::*;
}
#[path = "."]
pub mod pacific_atlantic_water_flow {
    #[path = "pacific_atlantic_water_flow/brute.rs"]
    pub mod brute;
    #[path = "pacific_atlantic_water_flow.rs"]
    pub mod main;
    #[allow(unused_imports)]
    pub use main::*;
}
#[path = "."]
pub mod palindromic_substrings {
    #[path = "palindromic_substrings/brute.rs"]
    pub mod brute;
    #[path = "palindromic_substrings.rs"]
    pub mod main;
    #[allow(unused_imports)]
    pub use main::*;
}
#[path = "."]
pub mod product_of_array_except_self {
    #[path = "product_of_array_except_self/brute.rs"]
    pub mod brute;
    #[path = "product_of_array_except_self/generate.rs"]
    pub mod generate;
    #[path = "product_of_array_except_self.rs"]
    pub mod main;
    #[path = "product_of_array_except_self/valid.rs"]
    pub mod valid;
    #[path = "product_of_array_except_self/wrong.rs"]
    pub mod wrong;
    #[allow(unused_imports)]
    pub use main::*;
}
#[path = "remove_duplicates.rs"]
pub mod remove_duplicates;
#[path = "."]
pub mod remove_nth_node_from_end_of_list {
    #[path = "remove_nth_node_from_end_of_list/brute.rs"]
    pub mod brute;
    #[path = "remove_nth_node_from_end_of_list.rs"]
    pub mod main;
    #[allow(unused_imports)]
    pub use main::*;
}
#[path = "."]
pub mod reorder_list {
    #[path = "reorder_list/brute.rs"]
    pub mod brute;
    #[path = "reorder_list.rs"]
    pub mod main;
    #[allow(unused_imports)]
    pub use main::*;
}
#[path = "."]
pub mod reverse_bits {
    #[path = "reverse_bits/brute.rs"]
    pub mod brute;
    #[path = "reverse_bits.rs"]
    pub mod main;
    #[path = "reverse_bits/wrong.rs"]
    pub mod wrong;
    #[allow(unused_imports)]
    pub use main::*;
}
#[path = "reverse_linked_list.rs"]
pub mod reverse_linked_list;
#[path = "rotate_image.rs"]
pub mod rotate_image;
#[path = "."]
pub mod same_tree {
    #[path = "same_tree/brute.rs"]
    pub mod brute;
    #[path = "same_tree/generate.rs"]
    pub mod generate;
    #[path = "same_tree.rs"]
    pub mod main;
    #[path = "same_tree/wrong.rs"]
    pub mod wrong;
    #[allow(unused_imports)]
    pub use main::*;
}
#[path = "."]
pub mod search_in_rotated_sorted_array {
    #[path = "search_in_rotated_sorted_array/brute.rs"]
    pub mod brute;
    #[path = "search_in_rotated_sorted_array/generate.rs"]
    pub mod generate;
    #[path = "search_in_rotated_sorted_array.rs"]
    pub mod main;
    #[path = "search_in_rotated_sorted_array/valid.rs"]
    pub mod valid;
    #[path = "search_in_rotated_sorted_array/wrong.rs"]
    pub mod wrong;
    #[allow(unused_imports)]
    pub use main::*;
}
#[path = "serialize_and_deserialize_binary_tree.rs"]
pub mod serialize_and_deserialize_binary_tree;
#[path = "."]
pub mod set_matrix_zeroes {
    #[path = "set_matrix_zeroes/brute.rs"]
    pub mod brute;
    #[path = "set_matrix_zeroes/generate.rs"]
    pub mod generate;
    #[path = "set_matrix_zeroes.rs"]
    pub mod main;
    #[path = "set_matrix_zeroes/wrong.rs"]
    pub mod wrong;
    #[allow(unused_imports)]
    pub use main::*;
}
#[path = "."]
pub mod spiral_matrix {
    #[path = "spiral_matrix/brute.rs"]
    pub mod brute;
    #[path = "spiral_matrix.rs"]
    pub mod main;
    #[path = "spiral_matrix/wrong.rs"]
    pub mod wrong;
    #[allow(unused_imports)]
    pub use main::*;
}
#[path = "."]
pub mod subtree_of_another_tree {
    #[path = "subtree_of_another_tree/brute.rs"]
    pub mod brute;
    #[path = "subtree_of_another_tree/generate.rs"]
    pub mod generate;
    #[path = "subtree_of_another_tree.rs"]
    pub mod main;
    #[path = "subtree_of_another_tree/wrong.rs"]
    pub mod wrong;
    #[allow(unused_imports)]
    pub use main::*;
}
#[path = "."]
pub mod sum_of_two_integers {
    #[path = "sum_of_two_integers/brute.rs"]
    pub mod brute;
    #[path = "sum_of_two_integers.rs"]
    pub mod main;
    #[allow(unused_imports)]
    pub use main::*;
}
#[path = "."]
pub mod three_sum {
    #[path = "three_sum/brute.rs"]
    pub mod brute;
    #[path = "three_sum.rs"]
    pub mod main;
    #[path = "three_sum/valid.rs"]
    pub mod valid;
    #[path = "three_sum/wrong.rs"]
    pub mod wrong;
    #[allow(unused_imports)]
    pub use main::*;
}
#[path = "."]
pub mod top_k_frequent_elements {
    #[path = "top_k_frequent_elements/brute.rs"]
    pub mod brute;
    #[path = "top_k_frequent_elements/generate.rs"]
    pub mod generate;
    #[path = "top_k_frequent_elements.rs"]
    pub mod main;
    #[path = "top_k_frequent_elements/valid.rs"]
    pub mod valid;
    #[allow(unused_imports)]
    pub use main::*;
}
#[path = "."]
pub mod two_sum {
    #[path = "two_sum/brute.rs"]
    pub mod brute;
    #[path = "two_sum/generate.rs"]
    pub mod generate;
    #[path = "two_sum.rs"]
    pub mod main;
    #[path = "two_sum/valid.rs"]
    pub mod valid;
    #[path = "two_sum/wrong.rs"]
    pub mod wrong;
    #[allow(unused_imports)]
    pub use main::*;
}
#[path = "."]
pub mod unique_paths {
    #[path = "unique_paths/brute.rs"]
    pub mod brute;
    #[path = "unique_paths/generate.rs"]
    pub mod generate;
    #[path = "unique_paths.rs"]
    pub mod main;
    #[path = "unique_paths/valid.rs"]
    pub mod valid;
    #[path = "unique_paths/wrong.rs"]
    pub mod wrong;
    #[allow(unused_imports)]
    pub use main::*;
}
#[path = "."]
pub mod valid_anagram {
    #[path = "valid_anagram/brute.rs"]
    pub mod brute;
    #[path = "valid_anagram/generate.rs"]
    pub mod generate;
    #[path = "valid_anagram.rs"]
    pub mod main;
    #[path = "valid_anagram/wrong.rs"]
    pub mod wrong;
    #[allow(unused_imports)]
    pub use main::*;
}
#[path = "."]
pub mod valid_palindrome {
    #[path = "valid_palindrome/brute.rs"]
    pub mod brute;
    #[path = "valid_palindrome/generate.rs"]
    pub mod generate;
    #[path = "valid_palindrome.rs"]
    pub mod main;
    #[path = "valid_palindrome/wrong.rs"]
    pub mod wrong;
    #[allow(unused_imports)]
    pub use main::*;
}
#[path = "."]
pub mod valid_parentheses {
    #[path = "valid_parentheses/brute.rs"]
    pub mod brute;
    #[path = "valid_parentheses/generate.rs"]
    pub mod generate;
    #[path = "valid_parentheses.rs"]
    pub mod main;
    #[path = "valid_parentheses/wrong.rs"]
    pub mod wrong;
    #[allow(unused_imports)]
    pub use main::*;
}
#[path = "."]
pub mod validate_binary_search_tree {
    #[path = "validate_binary_search_tree/brute.rs"]
    pub mod brute;
    #[path = "validate_binary_search_tree/generate.rs"]
    pub mod generate;
    #[path = "validate_binary_search_tree.rs"]
    pub mod main;
    #[path = "validate_binary_search_tree/wrong.rs"]
    pub mod wrong;
    #[allow(unused_imports)]
    pub use main::*;
}
#[path = "."]
pub mod word_break {
    #[path = "word_break/brute.rs"]
    pub mod brute;
    #[path = "word_break/generate.rs"]
    pub mod generate;
    #[path = "word_break.rs"]
    pub mod main;
    #[path = "word_break/wrong.rs"]
    pub mod wrong;
    #[allow(unused_imports)]
    pub use main::*;
}
#[path = "."]
pub mod word_search {
    #[path = "word_search/brute.rs"]
    pub mod brute;
    #[path = "word_search/generate.rs"]
    pub mod generate;
    #[path = "word_search.rs"]
    pub mod main;
    #[path = "word_search/wrong.rs"]
    pub mod wrong;
    #[allow(unused_imports)]
    pub use main::*;
}
#[path = "."]
pub mod word_search_ii {
    #[path = "word_search_ii/brute.rs"]
    pub mod brute;
    #[path = "word_search_ii/generate.rs"]
    pub mod generate;
    #[path = "word_search_ii.rs"]
    pub mod main;
    #[allow(unused_imports)]
    pub use main::*;
}
// ...to here.
