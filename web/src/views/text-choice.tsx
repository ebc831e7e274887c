import { chosenText, inquiry } from "../state/inquiry";
import { Choice } from "./controls";

/** Which questioned text a tab is about. */
export function TextChoice() {
  const texts = inquiry.value?.study.questioned ?? [];
  if (texts.length < 2) return null;
  const choose = (place: number) => {
    chosenText.value = place;
  };
  return (
    <Choice
      label="Text"
      value={chosenText.value}
      options={texts.map(({ name }, place) => [place, name])}
      onChange={choose}
    />
  );
}
