/** Which lessons are done. They are no part of a streak, or of a backup. */

/** @param {string} game @param {string} id such as "lesson-3" */
export const lessonKey = (game, id) => `puzzles:lesson:${game}:${id.replace("lesson-", "")}`;

/** @param {string} game @param {string} id */
export function markLessonDone(game, id) {
  try {
    localStorage.setItem(lessonKey(game, id), "done");
  } catch {
    // A lesson is worth playing even where nothing can be saved.
  }
}
