#include "scrolling/scroll_physics.h"

#define GOAL_SECONDS 0.1
#define PAGE_TURNING_SPEED 200 // units a second

// One step of a critically damped spring over `distance`, which it never passes. Gives the move.
static double spring(double distance, double *velocity, double seconds, double dt) {
    double rate = 2 / tn_max(seconds, 1e-4), z = rate * dt;
    double decay = 1 / (1 + z + 0.48 * z * z + 0.235 * z * z * z);
    double drift = (*velocity - rate * distance) * dt;
    double move = distance + (drift - distance) * decay;
    bool passes = (distance > 0) == (move > distance);
    *velocity = passes ? 0 : (*velocity - rate * drift) * decay;
    return passes ? distance : move;
}

static void coast(TnScroll *scroll, int axis, double dt, double correction) {
    const TnScrollRect *rect = scroll->rect;
    double *velocity = &scroll->state->velocity[axis], move = 0;
    bool springs = rect->movement_type == TN_MOVEMENT_TYPE_ELASTIC && correction != 0;
    if (springs) {
        move = spring(correction, velocity, rect->elasticity * (scroll->state->was_wheeled ? 3 : 1),
                      dt);
    } else {
        *velocity *= rect->inertia ? pow(rect->deceleration_rate, dt) : 0;
    }
    *velocity = fabs(*velocity) < 1 ? 0 : *velocity;
    if (tn_scrolls_along(rect, axis)) {
        tn_scroll_move(scroll, axis, scroll->position[axis] + (springs ? move : *velocity * dt));
    }
}

static void approach_goal(TnScroll *scroll, double dt) {
    TnScrollState *state = scroll->state;
    state->has_goal = false;
    for (int axis = 0; axis < 2; axis++) {
        double goal = state->goal[axis] + tn_scroll_correction(scroll, axis, state->goal[axis]);
        double distance = goal - scroll->position[axis];
        bool arrives = fabs(distance) < 0.1;
        double move = spring(distance, &state->velocity[axis], GOAL_SECONDS, dt);
        tn_scroll_move(scroll, axis, arrives ? goal : scroll->position[axis] + move);
        state->velocity[axis] = arrives ? 0 : state->velocity[axis];
        state->has_goal |= !arrives;
    }
}

bool tn_scroll_step(TnScroll *scroll, double dt, double correction[2]) {
    TnScrollState *state = scroll->state;
    if (state->wheel_rest > 0 && (state->wheel_rest -= dt) <= 0) {
        tn_scroll_snap(scroll, state->wheel_direction);
    }
    bool has_goal = state->has_goal && !state->is_dragging;
    if (has_goal) {
        approach_goal(scroll, dt);
    }
    bool goes_on = state->has_goal || state->wheel_rest > 0;
    for (int axis = 0; axis < 2; axis++) {
        correction[axis] = tn_scroll_correction(scroll, axis, scroll->position[axis]);
        if (state->is_dragging && scroll->rect->inertia) {
            double speed = (scroll->position[axis] - state->last_position[axis]) / dt;
            state->velocity[axis] = tn_lerp(state->velocity[axis], speed, tn_min(10 * dt, 1));
            // Under a finger that rests it would otherwise never quite stop.
            state->velocity[axis] *= speed != 0 || fabs(state->velocity[axis]) > 0.01;
        } else if (!state->is_dragging && !has_goal) {
            coast(scroll, axis, dt, correction[axis]);
            if (scroll->rect->movement_type == TN_MOVEMENT_TYPE_CLAMPED) {
                correction[axis] = tn_scroll_correction(scroll, axis, scroll->position[axis]);
                tn_scroll_move(scroll, axis, scroll->position[axis] + correction[axis]);
            }
        }
        state->last_position[axis] = scroll->position[axis];
        goes_on |= state->is_dragging ? scroll->rect->inertia && state->velocity[axis] != 0
                                      : state->velocity[axis] != 0 || correction[axis] != 0;
    }
    state->was_wheeled = false;
    return goes_on;
}

static double page_offset(const TnScroll *scroll, int axis, double speed) {
    double size = tn_view_size(scroll, axis), page = tn_scroll_offset(scroll, axis) / size;
    if (fabs(speed) < PAGE_TURNING_SPEED) {
        return size > 0 ? rint(page) * size : 0;
    }
    return size > 0 ? (speed > 0 ? ceil(page) : floor(page)) * size : 0;
}

static double child_offset(const TnScroll *scroll, int axis, double speed) {
    // Where it would be in a quarter of a second: a fling passes a few children, not dozens.
    double aim = tn_scroll_offset(scroll, axis) + speed / 4, best = tn_scroll_travel(scroll, axis);
    TN_FOR_CHILDREN (child, scroll->content) {
        double offset = child->traits & TN_ACTIVE
                            ? tn_offset_showing(scroll, axis, child, scroll->rect->snap_alignment)
                            : best;
        best = fabs(offset - aim) < fabs(best - aim) ? offset : best;
    }
    return best;
}

void tn_scroll_snap(TnScroll *scroll, const double velocity[2]) {
    if (scroll->rect->snap == TN_SNAP_MODE_NONE) {
        return;
    }
    double offset[2];
    for (int axis = 0; axis < 2; axis++) {
        double speed = velocity[axis] * tn_onwards(axis);
        offset[axis] = scroll->rect->snap == TN_SNAP_MODE_PAGES ? page_offset(scroll, axis, speed)
                                                                : child_offset(scroll, axis, speed);
    }
    tn_scroll_to_offset(scroll, offset, true);
}

void tn_scroll_keep_page(TnScroll *scroll) {
    TnScrollState *state = scroll->state;
    for (int axis = 0; axis < 2 && scroll->rect->snap == TN_SNAP_MODE_PAGES; axis++) {
        double size = tn_view_size(scroll, axis);
        if (size > 0 && state->page_size[axis] > 0 && size != state->page_size[axis] &&
            tn_scrolls_along(scroll->rect, axis)) {
            double offset = tn_min(rint(state->page[axis]) * size, tn_scroll_travel(scroll, axis));
            tn_scroll_move(scroll, axis, state->goal[axis] = tn_position_at(scroll, axis, offset));
        }
        if (size > 0) {
            state->page_size[axis] = size;
            state->page[axis] = tn_scroll_offset(scroll, axis) / size;
        }
    }
}
