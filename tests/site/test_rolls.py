"""The server's browser tests of a roll, run on the site. A device is at one seat at a time, so
these are the ones that have one seat's screen."""

from tests.browser.test_board import (  # noqa: F401
    test_a_fifth_group_is_bought_and_a_sixth_is_past_the_purse,
    test_a_finger_taps_and_drags_and_a_swipe_moves_no_die,
    test_a_whole_roll_works_by_keyboard_and_is_announced_once,
    test_dice_drag_onto_between_and_off_aspects,
    test_the_board_explains_itself_by_the_tables_own_rules,
    test_the_board_follows_the_limits_on_pay_that_the_gm_sets,
    test_wants_give_the_published_play_and_marks_reach_the_sheet,
)
from tests.browser.test_roll_forms import (  # noqa: F401
    test_a_call_or_a_request_that_ends_leaves_a_way_on_and_loses_nothing,
    test_a_skill_is_found_as_in_the_terminal_and_the_one_in_sight_is_rolled,
    test_each_side_is_told_of_the_other_and_can_go_on_after_a_void,
    test_nothing_private_fills_a_public_form,
    test_the_last_rolls_traits_are_kept_and_shown_and_a_called_roll_is_three_taps,
)
