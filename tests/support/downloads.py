"""Download a file from a page that the `browse` fixture opened."""

from pathlib import Path


def download_file(page, button_name, expected_filename):
    """Click the button `button_name`, and save its download as `expected_filename` in the working directory."""
    button, output_path = page.get_by_role("button", name=button_name), Path(expected_filename)
    if page.context.browser.browser_type.name == "chromium":
        with page.expect_download() as download_info:
            button.click()
        assert download_info.value.suggested_filename == expected_filename
        download_info.value.save_as(output_path)
        return output_path
    # For a blob URL, Firefox saves the file but Playwright emits no download event.
    button.click()
    path = Path("downloads", expected_filename)
    for _ in range(150):
        if path.exists() and path.stat().st_size:
            return path.replace(output_path)
        page.wait_for_timeout(100)
    raise TimeoutError(f"{path} was not downloaded; the directory has {list(path.parent.glob('*'))}")
