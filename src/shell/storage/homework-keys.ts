/** Returns the key under which one student's answer to the homework `id` is stored. */
export const answerKey = (id: string, student: string): string => `answer.${id}/${student}`;

/** Returns the key under which a tab stores the student's name for one homework. */
export const nameKey = (id: string): string => `name.${id}`;
