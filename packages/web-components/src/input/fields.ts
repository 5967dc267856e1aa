/** For `focus`: selects a field's text, ready to be copied or typed over. */
export function selectAll({ target }: Event): void {
  (target as HTMLInputElement).select();
}

/** For `submit`: keeps the page where it is, and gives the form's first field to `use`. */
export const withField =
  (use: (field: HTMLInputElement) => void) =>
  (event: SubmitEvent): void => {
    event.preventDefault();
    use((event.target as HTMLFormElement).elements[0] as HTMLInputElement);
  };
