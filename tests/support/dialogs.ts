/** Dialogs that answer questions from a list, saying yes once it runs out, and keep all that was said. */
export function scriptedDialogs(...answers) {
  const said = [];
  return {
    said,
    answers,
    async ask({ title, message, details = [] }) {
      said.push([title, message, ...details].filter(Boolean).join(' | '));
      return answers.shift() ?? true;
    },
    async choose({ title, message }) {
      said.push([title, message].filter(Boolean).join(' | '));
      return answers.length > 0 ? answers.shift() : true;
    },
    async tell(title, message) {
      said.push(`${title} | ${message}`);
    },
    toast: (title, message) => said.push(`${title} | ${message}`),
  };
}
