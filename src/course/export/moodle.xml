<?xml version="1.0" encoding="UTF-8"?>
<quiz>
<question type="category">
<category><text>$course$/top/{{ category }}</text></category>
</question>
{% for question in questions %}
<question type="cloze">
<name><text>{{ question.name }}</text></name>
<questiontext format="html">
<text><![CDATA[{{ question.text }}]]></text>
<file name="tree.png" path="/" encoding="base64">{{ question.picture }}</file>
</questiontext>
<generalfeedback format="html"><text><![CDATA[{{ question.feedback }}]]></text></generalfeedback>
</question>
{% endfor %}
</quiz>
