import { attempt } from "../../state/notices";
import { isEmpty, project } from "../../state/project";
import { openProjectFile, saveProjectFile } from "../../state/project-file";
import { takeFiles } from "./picking";

export function ProjectFile() {
  const open = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    const [upload] = takeFiles(currentTarget);
    if (upload) attempt(() => openProjectFile(upload));
  };
  return (
    <p class="upload">
      <label class="button">
        Open a project
        <input type="file" accept=".zip" data-testid="open-project" onChange={open} />
      </label>
      <button
        type="button"
        data-testid="save-project"
        disabled={isEmpty(project.value)}
        onClick={() => attempt(saveProjectFile)}
      >
        Save as a project
      </button>
    </p>
  );
}
