export const answerKey = (id: string, student: string): string => `answer.${id}/${student}`;

/** The key of the name that is entered in a tab. */
export const nameKey = (id: string): string => `name.${id}`;
